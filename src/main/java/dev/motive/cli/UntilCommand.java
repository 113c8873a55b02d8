package dev.motive.cli;

import picocli.CommandLine.Command;

@Command(name = "until", hidden = true)
final class UntilCommand {}

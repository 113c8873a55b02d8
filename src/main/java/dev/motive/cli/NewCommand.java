package dev.motive.cli;

import picocli.CommandLine.Command;

@Command(name = "new", hidden = true)
final class NewCommand {}

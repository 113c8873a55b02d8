package dev.motive.cli;

import picocli.CommandLine.Command;

@Command(name = "test", hidden = true)
final class TestCommand {}

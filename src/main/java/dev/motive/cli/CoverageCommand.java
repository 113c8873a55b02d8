package dev.motive.cli;

import picocli.CommandLine.Command;

@Command(name = "coverage", hidden = true)
final class CoverageCommand {}

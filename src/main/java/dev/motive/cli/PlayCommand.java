package dev.motive.cli;

import picocli.CommandLine.Command;

@Command(name = "play", hidden = true)
final class PlayCommand {}

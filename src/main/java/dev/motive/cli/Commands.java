package dev.motive.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The commands. Reading every one's options would take longer than some take to run, so only what is needed is read. */
final class Commands {
    private static final List<Class<?>> ALL = List.of(
            ServeCommand.class,
            HostCommand.class,
            RunCommand.class,
            PlayCommand.class,
            SolveCommand.class,
            WhyCommand.class,
            TraceCommand.class,
            HistoryCommand.class,
            UntilCommand.class,
            CoverageCommand.class,
            DiffCommand.class,
            InspectCommand.class,
            CheckCommand.class,
            TestCommand.class,
            NewCommand.class,
            RulesCommand.class,
            WorldsCommand.class,
            SweepCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            BenchCommand.class,
            CompletionCommand.class);

    private Commands() {}

    /** With the command that some arguments name or, if they name none, just a list of them all. */
    static CommandLine toRun(String[] args) {
        CommandLine motive = new CommandLine(new Main());
        Optional<Class<?>> named = Arrays.stream(args)
                .flatMap(word ->
                        ALL.stream().filter(type -> headingOf(type).name().equals(word)))
                .findFirst();
        if (named.isEmpty()) {
            ALL.stream().map(Commands::headingOf).forEach(heading -> {
                CommandSpec listed = CommandSpec.create();
                listed.usageMessage().description(heading.description());
                motive.addSubcommand(heading.name(), listed);
            });
        } else {
            // A command's model transformer is applied only when it is made as a command line of its own.
            (named.get() == CompletionCommand.class ? ALL : List.of(named.get()))
                    .forEach(type -> motive.addSubcommand(new CommandLine(type)));
        }
        return motive;
    }

    private static Command headingOf(Class<?> type) {
        return type.getAnnotation(Command.class);
    }
}

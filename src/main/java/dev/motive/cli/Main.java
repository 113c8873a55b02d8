package dev.motive.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.input.BadInput;
import dev.motive.input.Spelling;
import dev.motive.mind.RuleFailure;
import dev.motive.rules.RuleCompiler;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Runs a command, and turns what goes wrong into a message and an exit status. */
@Command(
        name = "motive",
        description = "Runs characters by rules that you edit.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    Main() {}

    public static void main(String[] args) {
        // MVEL would log a stack trace above our message about a rule that breaks. This class sets up no log at all.
        System.setProperty("java.util.logging.config.class", Object.class.getName());
        // With less, it is a command such as "worlds" or a call for help.
        if (args.length > 1 && !args[args.length - 1].matches("-h|--help")) {
            RuleCompiler.warmUp();
        }
        runAndExit(() -> Commands.toRun(args), args);
    }

    /** The commands are made only once System.out is set, or picocli would print to the old one. */
    static void runAndExit(Supplier<CommandLine> commands, String[] args) {
        StandardOutput out = new StandardOutput();
        PrintWriter err = new PrintWriter(writerTo(new FileOutputStream(FileDescriptor.err)), true);
        // What a rule prints must not end up among the JSON.
        System.setOut(System.err);
        int status = run(commands.get(), writerTo(out), err, args);
        out.loss().ifPresent(cause -> err.println("error: the output is cut short: " + cause));
        System.exit(out.loss().isPresent() ? BAD_INPUT : status);
    }

    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(Commands.toRun(args), out, err, args);
    }

    static int run(CommandLine commands, PrintWriter out, PrintWriter err, String... args) {
        try {
            return commands.setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler(Main::explainUsage)
                    .setExecutionExceptionHandler(Main::explainFailure)
                    .execute(args);
        } catch (OutOfMemoryError full) {
            err.println("error: Java ran out of memory.\n    Give it more, as with MOTIVE_JAVA_OPTS=-Xmx8g.");
            return FAILED;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int explainUsage(CommandLine.ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        if (args.length == 0) {
            command.usage(command.getErr());
            return BAD_INPUT;
        }
        command.getErr().println("error: " + mistake.getMessage());
        if (command.getParent() == null) {
            Spelling.nearest(args[0], command.getSubcommands().keySet())
                    .ifPresent(meant -> command.getErr().println("    Did you mean " + meant + "?"));
        } else if (mistake instanceof CommandLine.UnmatchedArgumentException extra
                && extra.getUnmatched().stream().anyMatch(word -> word.endsWith(".drl"))
                && !extra.isUnknownOption()) {
            command.getErr().println("    Put --rules before a rule file.");
        } else {
            CommandLine.UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        }
        command.getErr().println("    See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        return BAD_INPUT;
    }

    private static int explainFailure(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (!(failure instanceof BadInput || failure instanceof RuleFailure)) {
            throw failure;
        }
        command.getOut().flush();
        command.getErr().println(Console.printable(String.valueOf(failure.getMessage())));
        return failure instanceof BadInput ? BAD_INPUT : FAILED;
    }

    private static PrintWriter writerTo(OutputStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16));
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"motive " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}

package dev.motive.cli;

import dev.motive.format.WorldFiles;
import java.util.Iterator;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Print a script that completes commands in bash and zsh.")
final class CompletionCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec command;

    @Override
    public void run() {
        command.commandLine()
                .getOut()
                .print(AutoComplete.bash(command.root().name(), command.root().commandLine()));
    }

    /** They are listed only when the script is made. */
    static final class ShippedWorlds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return WorldFiles.shipped().keySet().iterator();
        }
    }
}

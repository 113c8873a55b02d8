package dev.motive.cli;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.input.Problem;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command prints, and whether as text or JSON. */
final class Console {
    private static final Pattern CONTROL_CODES = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    /** Loaded only if JSON is asked for. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .build();
    }

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec command;

    @Option(names = "--json", description = "Print JSON, one object a line.")
    boolean json;

    /** Names come from users' files, and must not be able to drive the terminal. */
    static String printable(String text) {
        return CONTROL_CODES.matcher(text).replaceAll("\uFFFD");
    }

    void line(String text) {
        out().append(printable(text)).append('\n');
    }

    void json(Object value) {
        try {
            Json.MAPPER.writeValue(out(), value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        out().append('\n');
    }

    void warn(List<Problem> warnings) {
        warnings.forEach(warning -> command.commandLine().getErr().println(printable(warning.toString())));
    }

    /** On standard error, so that it stays out of the JSON. */
    void note(String text) {
        out().flush();
        command.commandLine().getErr().println(printable(text));
    }

    /** Flushes, and says whether anyone is still reading. */
    boolean isOpen() {
        return !out().checkError();
    }

    PrintWriter out() {
        return command.commandLine().getOut();
    }
}

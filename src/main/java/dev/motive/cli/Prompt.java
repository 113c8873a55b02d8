package dev.motive.cli;

import dev.motive.input.BadInput;
import dev.motive.language.prose.RichText;
import dev.motive.play.Game;
import java.io.IOException;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** Plays a game in a terminal, with line editing, history and completion. */
final class Prompt {
    private Prompt() {}

    /** Returns false at once if there is no terminal, as when the commands are piped in. */
    static boolean converse(Game game) {
        try (Terminal terminal = TerminalBuilder.builder().dumb(true).build()) {
            if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                return false;
            }
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(null))
                    .completer((any, line, candidates) ->
                            game.completions().forEach(word -> candidates.add(new Candidate(word))))
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.CASE_INSENSITIVE, true)
                    .build();
            show(game.opening(), terminal);
            while (!game.isOver()) {
                show(game.play(reader.readLine("> ")).reply(), terminal);
            }
        } catch (EndOfFileException | UserInterruptException left) {
            // Ctrl-D and Ctrl-C both end the game.
        } catch (IOException failure) {
            throw new BadInput("the terminal cannot be used: " + failure.getMessage(), "Pipe the commands in.");
        }
        return true;
    }

    /** The terminal leaves out the styles that it cannot show. */
    private static void show(RichText text, Terminal terminal) {
        String styled = System.getenv("NO_COLOR") == null ? text.ansi() : text.plain();
        terminal.writer()
                .println(wrapped(AttributedString.fromAnsi(styled), terminal.getWidth())
                                .toAnsi(terminal) + "\n");
        terminal.flush();
    }

    /** A terminal would break a long line in the middle of a word. Its width is 0 when it is not known. */
    static AttributedString wrapped(AttributedString text, int width) {
        AttributedStringBuilder lines = new AttributedStringBuilder();
        String plain = text.toString();
        int start = 0;
        for (int lineStart = 0, at = 0; at < plain.length() && width > 0; at++) {
            lineStart = plain.charAt(at) == '\n' ? at + 1 : lineStart;
            int gap = at - lineStart >= width ? plain.lastIndexOf(' ', at) : -1;
            if (gap > lineStart) {
                lines.append(text, start, gap).append('\n');
                start = gap + 1;
                lineStart = start;
            }
        }
        return lines.append(text, start, text.length()).toAttributedString();
    }
}

package dev.motive.play;

import dev.motive.api.CommandDebugger;
import dev.motive.api.History;
import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.language.prose.RichText;
import dev.motive.world.Names;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers "why" about the last command, by playing it again under the debugger. */
final class Inquest {
    /** "didn't the guard hear that", "didn't the cook see the thief" */
    private static final Pattern PERCEIVING =
            Pattern.compile("(?i)(?:did|could|does|can)(?:n['’]?t| not)? (.+?) (?:not )?(hear|see|smell|feel)\\b.*");

    private final Seat seat;

    Inquest(Seat seat) {
        this.seat = seat;
    }

    void answer(String words, Answer answer) {
        History history = seat.run.history().orElse(null);
        Input last = history == null
                ? null
                : history.inputs().stream()
                        .filter(input -> input.kind().equals(Input.ACT))
                        .reduce((earlier, later) -> later)
                        .orElse(null);
        Matcher perceiving = PERCEIVING.matcher(words.strip());
        if (history == null || last == null) {
            answer.refuse("nothing-refused", "");
        } else if (perceiving.matches()) {
            String sensing = perceiving.group(2).toLowerCase(Locale.ROOT);
            answer.add(RichText.of(new CommandDebugger(history, last)
                    .whyNot(idOf(perceiving.group(1)), sensing + "ing")
                    .text()
                    .strip()));
        } else if (words.isEmpty()) {
            String verb = Deed.read(last.text()).verb();
            CommandDebugger debugger = new CommandDebugger(history, last);
            answer.add(RichText.of((verb == null ? debugger.why(Seat.PLAYER) : debugger.whyNot(Seat.PLAYER, verb))
                    .text()
                    .strip()));
        } else {
            answer.refuse("why-what", "");
        }
    }

    private static String idOf(String name) {
        String id = String.join("-", Names.wordsIn(name)).replaceFirst("^the-", "");
        return id.equals("i") ? Seat.PLAYER : id;
    }
}

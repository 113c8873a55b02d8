package dev.motive.play;

import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.RichText;
import dev.motive.mind.Account;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The reply to one line, as it is put together. */
final class Answer {
    /** In a shared game, so that one line cannot hold up everyone else. "Take all" is one for each thing. */
    private static final int MOST_COMMANDS = 20;

    final Seat seat;
    private final List<RichText> paragraphs = new ArrayList<>();
    private final List<Narrator.Line> untold = new ArrayList<>();
    final List<Exchange.Perceived> events = new ArrayList<>();
    boolean ok = true;
    private int commands;

    Answer(Seat seat) {
        this.seat = seat;
    }

    /** How many of some more commands the line may have. */
    int allow(int wanted) {
        int allowed = seat.run.isShared() ? Math.min(wanted, MOST_COMMANDS - commands) : wanted;
        commands += allowed;
        return allowed;
    }

    void add(RichText text) {
        flush();
        paragraphs.add(text);
    }

    void remark(String key, String words) {
        add(seat.narrator().remark(key, Map.of("words", words)));
    }

    void refuse(String key, String words) {
        remark(key, words);
        ok = false;
    }

    /** Tells what the player got of something that has just happened, and says whether they got anything. */
    boolean narrate(List<Account> accounts) {
        List<Account> own = accounts.stream()
                .filter(account -> account.observer().id().equals(seat.id))
                .toList();
        own.forEach(account -> events.add(Exchange.Perceived.of(account, seat.stage())));
        untold.addAll(own.isEmpty() ? List.of() : seat.narrator().tell(own));
        return !own.isEmpty();
    }

    private void flush() {
        Narrator.withoutNeedlessBeginnings(untold).forEach(line -> paragraphs.add(line.text()));
        untold.clear();
    }

    Participant.Response response() {
        return new Participant.Response(ok, text());
    }

    RichText text() {
        flush();
        return RichText.join("\n", paragraphs);
    }
}

package dev.motive.language.prose;

import dev.motive.language.View;
import dev.motive.mind.Account;
import dev.motive.mind.Action;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Part;
import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells one character what it perceived. No text is made for anyone who is not asked about. */
public final class Narrator {
    /** An account, or several alike, as it was told. */
    public record Line(Account account, RichText text) {}

    /** Accounts are alike if they would read the same, had one actor done them all. */
    private record Likeness(boolean own, boolean identified, RichText text) {}

    /** All that the words for an account depend on, but for the name of its actor. A crowd's are worded once. */
    private record Gist(
            String type,
            @Nullable Entity target,
            Map<String, List<Value>> details,
            int partsInAll,
            List<Part> parts,
            boolean identified,
            String direction,
            @Nullable Entity speaker) {
        static Gist of(Account account) {
            Occurrence event = account.event();
            boolean actorMatters = account.isOwn() || event.details().containsKey("text");
            return new Gist(
                    event.type(),
                    event.target(),
                    event.details(),
                    event.parts().size(),
                    account.parts(),
                    account.identified(),
                    account.direction(),
                    actorMatters ? event.actor() : null);
        }
    }

    /** What the reader sees during one telling. It is worked out only if a phrase needs it, and then once. */
    private final class Look {
        private @Nullable View view;

        Scene scene() {
            hasLooked = true;
            if (view == null) {
                view = View.of(words.stage, words.reader);
            }
            return new Scene(words, view);
        }
    }

    private static final Entity ANYONE = Entity.blank("anyone");

    private final Wordsmith words;
    private final boolean brief;
    private boolean hasLooked;

    /** Brief leaves out a room's long description on arriving. */
    public Narrator(Stage stage, Entity reader, String language, boolean brief) {
        words = new Wordsmith(stage, reader, new Phrasebook(stage.state(), language));
        this.brief = brief;
    }

    public String language() {
        return words.book.language();
    }

    /** The reader's own among some accounts. Ask before the world moves on, since a look describes it as it is. */
    public List<Line> tell(List<Account> accounts) {
        Look look = new Look();
        Map<Likeness, List<Account>> alike = new LinkedHashMap<>();
        Map<Gist, RichText> tried = new HashMap<>();
        for (Account account : accounts) {
            if (account.observer().equals(words.reader)) {
                List<Entity> actor = List.of(account.isOwn() ? words.reader : ANYONE);
                RichText text = tried.computeIfAbsent(
                        Gist.of(account), any -> tell(account, actor, targetsOf(List.of(account)), look));
                Likeness likeness = new Likeness(account.isOwn(), account.identified(), text);
                alike.computeIfAbsent(likeness, any -> new ArrayList<>()).add(account);
            }
        }
        List<Line> lines = new ArrayList<>();
        alike.forEach((likeness, group) -> {
            List<Entity> actors = group.stream()
                    .map(account -> account.event().actor())
                    .distinct()
                    .toList();
            boolean isAsTried = group.size() == 1 && group.get(0).isOwn();
            lines.add(new Line(
                    group.get(0), isAsTried ? likeness.text() : tell(group.get(0), actors, targetsOf(group), look)));
        });
        lines.removeIf(line -> line.text().plain().isBlank());
        return lines;
    }

    /** The start of an action goes without saying when nothing comes between it and the end. */
    public static List<Line> withoutNeedlessBeginnings(List<Line> lines) {
        List<Line> kept = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            Account account = lines.get(at).account();
            Occurrence next =
                    at + 1 < lines.size() ? lines.get(at + 1).account().event() : null;
            boolean needless = account.event().phase().equals("begin")
                    && next != null
                    && next.type().equals(account.event().type())
                    && next.actor().equals(account.event().actor())
                    && !next.details().containsKey(Occurrence.PHASE);
            if (!needless) {
                kept.add(lines.get(at));
            }
        }
        return kept;
    }

    private static List<Entity> targetsOf(List<Account> accounts) {
        return accounts.stream()
                .map(account -> account.event().target())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private RichText tell(Account account, List<Entity> actors, List<Entity> targets, Look look) {
        Occurrence event = account.event();
        Filling filling = new Filling()
                .with("bearing", new Filling.Detail(account.direction()))
                .withDetails(event.details())
                .with("event", new Filling.Detail(event.type()))
                .with("actor", new Filling.Things(actors, account.identified()))
                .with("target", new Filling.Things(targets, account.identified()))
                .with("second", thingIn(event.details(), "second"), account.identified())
                .with(
                        "surroundings",
                        new Filling.Composed(
                                () -> look.scene().surroundings(event.phase().equals("arriving"), brief)))
                .with("inventory", new Filling.Composed(() -> look.scene().inventory()));
        Entity target = event.target();
        if (target != null) {
            filling.with("close-look", new Filling.Composed(() -> look.scene().closeLook(target)));
            filling.with("contents", new Filling.Composed(() -> look.scene().heldBy(target)));
        }
        event.details()
                .getOrDefault("text", List.of())
                .forEach(predicate -> filling.with("text", new Filling.TextOf(event.actor(), predicate.text())));
        return new Telling(words, account, filling).text();
    }

    /** A reason with no phrase is its own. It names nothing that the reader cannot see. */
    public RichText refusal(Action refused) {
        View now = View.of(words.stage, words.reader);
        Predicate<@Nullable Entity> inSight =
                thing -> thing != null && (now.things().contains(thing) || thing.equals(now.room()));
        Entity second = thingIn(refused.details(), "second");
        Filling filling = new Filling()
                .withDetails(refused.details())
                .with("event", new Filling.Detail(refused.verb()))
                .with("way", new Filling.Detail(Objects.toString(refused.direction(), "")))
                .with("actor", refused.actor(), true)
                .with("target", refused.target(), inSight.test(refused.target()))
                .with("second", second, inSight.test(second))
                .with("obstacle", refused.obstacle(), inSight.test(refused.obstacle()));
        String reason = Objects.requireNonNullElse(refused.refusal(), "");
        return words.first(List.of("refuse/" + reason.toLowerCase(Locale.ROOT)), filling)
                .orElseGet(() -> words.fill(reason.matches("(?s).*[.!?\"”]") ? reason : reason + ".", filling));
    }

    public RichText surroundings(boolean arriving) {
        return new Look().scene().surroundings(arriving, brief);
    }

    /** A phrase about the game itself, with text for its slots. */
    public RichText remark(String key, Map<String, String> details) {
        return remark(key, details, List.of());
    }

    /** Likewise, with things in sight for the slot {@code target}. */
    public RichText remark(String key, Map<String, String> details, List<Entity> things) {
        Filling filling = Filling.of("target", things);
        details.forEach((name, text) -> filling.with(name, new Filling.Detail(text)));
        return words.say("game/" + key, filling);
    }

    /** "a, b or c". */
    public String either(List<String> choices) {
        return words.listed(choices, "or");
    }

    /** The world's first words, which a phrase may translate. */
    public RichText opening(String english) {
        return RichText.of(Objects.requireNonNullElse(words.book.find("opening"), english));
    }

    /** What the reader calls a thing, with no article. */
    public String nameOf(Entity thing) {
        return Mention.of(words.book, thing, words.stage.isAgent(thing)).name();
    }

    private @Nullable Entity thingIn(Map<String, List<Value>> details, String name) {
        List<Value> values = details.getOrDefault(name, List.of());
        return values.isEmpty() ? null : words.stage.state().find(values.get(0).text());
    }

    /** Whether it has described anything as this reader sees it, which another reader may not. */
    public boolean hasLooked() {
        return hasLooked;
    }
}

package dev.motive.server.rooms;

import static dev.motive.world.Predicates.PLAYER;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.language.Reply;
import dev.motive.language.commands.Parser;
import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.Phrasebook;
import dev.motive.language.prose.RichText;
import dev.motive.mind.Account;
import dev.motive.mind.Action;
import dev.motive.play.Adventure;
import dev.motive.play.Exchange;
import dev.motive.play.Run;
import dev.motive.server.Controls;
import dev.motive.server.Transcript;
import dev.motive.server.View;
import dev.motive.world.Blueprint;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows a world of rooms through the followed character's eyes, and lets its player be played. */
public final class RoomsView implements View {
    /** A line that begins so is chat, which changes the world from outside, and not a command. */
    private static final String ASIDE = "/";

    /**
     * How the game stands.
     *
     * @param player null if there is none, and then every line is chat
     * @param fate won, dead, or ""
     */
    record Game(@Nullable String player, String fate, String language, Map<String, String> languages) {}

    /** Something that has just reached the followed character from another room. */
    record Cue(String way, String sense) {}

    /** The game lasts from line to line, and each line may be typed into another branch. */
    private static final class Relay implements Run {
        Run to;

        Relay(Run first) {
            to = first;
        }

        @Override
        public Simulation now() {
            return to.now();
        }

        @Override
        public Reply enter(String kind, String line) {
            return to.enter(kind, line);
        }

        @Override
        public void step() {
            to.step();
        }

        @Override
        public Optional<History> history() {
            return to.history();
        }
    }

    private final Relay relay;
    private @Nullable Adventure adventure;
    private String language;
    private Blueprint listed = Blueprint.EMPTY;
    private Map<String, String> languages = Map.of();

    public RoomsView(Simulation world) {
        relay = new Relay(Run.of(world));
        language = playerIn(world)
                .map(player -> Names.text(player, "language"))
                .filter(own -> !own.isEmpty())
                .orElse(Phrasebook.ENGLISH);
    }

    @Override
    public String kind() {
        return "rooms";
    }

    @Override
    public double usualSpeed() {
        return 1;
    }

    @Override
    public String language() {
        return language;
    }

    @Override
    public String opening(Simulation shown) {
        return story().narratorOf(shown).opening(View.super.opening(shown)).plain();
    }

    @Override
    public Optional<Entity> lead(Simulation shown) {
        return playerIn(shown).or(() -> View.super.lead(shown));
    }

    private static Optional<Entity> playerIn(Simulation world) {
        return Optional.ofNullable(world.stage().state().find(PLAYER)).filter(Entity::isPlaced);
    }

    @Override
    public Map<String, Object> sections(Simulation shown, @Nullable Entity followed) {
        Map<String, Object> sections = new HashMap<>(Map.of("game", gameOf(shown)));
        if (followed != null && followed.place() < 0) {
            var view = viewOf(shown, followed);
            Narrator narrator = new Narrator(shown.stage(), followed, language, false);
            sections.put("picture", Picture.of(view, narrator));
            sections.put("chart", Chart.of(shown.stage(), followed, narrator, view.seesRoom()));
            sections.put("cues", cuesOf(shown, followed));
            if (followed.id().equals(PLAYER)) {
                sections.put("offers", adventureOn(shown).parser(view).offers());
            }
        }
        return sections;
    }

    private static dev.motive.language.View viewOf(Simulation shown, Entity viewer) {
        return dev.motive.language.View.of(shown.stage(), viewer);
    }

    private Game gameOf(Simulation shown) {
        Blueprint world = shown.setting().world();
        if (!world.equals(listed)) {
            listed = world;
            languages = Phrasebook.languageNames(shown.stage().state(), world);
        }
        Optional<Entity> player = playerIn(shown);
        return new Game(
                player.map(Entity::id).orElse(null),
                player.map(me -> me.is("is-dead") ? "dead" : me.is("has-won") ? "won" : "")
                        .orElse(""),
                language,
                languages);
    }

    /** A direction means nothing once the character has moved on. */
    private static List<Cue> cuesOf(Simulation shown, Entity followed) {
        Set<Cue> cues = new LinkedHashSet<>();
        for (Account account : shown.outcome().accounts()) {
            if (!account.observer().id().equals(followed.id())) {
                continue;
            }
            if (account.isOwn() && account.event().type().equals(Action.GO)) {
                cues.clear();
            } else if (!account.direction().isEmpty()) {
                account.parts().forEach(part -> cues.add(new Cue(account.direction(), part.sense())));
            }
        }
        return List.copyOf(cues);
    }

    /** Made when there is first a player, and again after "stop playing", which a page has no use for. */
    private Adventure adventureOn(Simulation world) {
        if (adventure == null || adventure.isOver()) {
            Run typedInto = relay.to;
            relay.to = Run.of(world);
            adventure = new Adventure(relay);
            if (languages.containsKey(language)) {
                adventure.speak(language);
            }
            relay.to = typedInto;
        }
        return adventure;
    }

    private Optional<Parser> parserOn(Simulation shown) {
        return playerIn(shown).map(player -> adventureOn(shown).parser(viewOf(shown, player)));
    }

    private Story story() {
        return new Story(PLAYER, language);
    }

    @Override
    public List<String> examples(Simulation shown, @Nullable Entity followed) {
        return List.of();
    }

    @Override
    public Optional<List<String>> completions(Simulation shown) {
        return parserOn(shown).map(Parser::completions);
    }

    @Override
    public boolean takes(Simulation shown, String verb, String name) {
        String noun = name.substring(name.lastIndexOf('-') + 1);
        return playerIn(shown)
                .filter(player -> !verb.equals("open")
                        || viewOf(shown, player).things().stream().anyMatch(thing -> Names.fits(thing, noun)))
                .isPresent();
    }

    @Override
    public Response command(Controls controls, String line) {
        if (isChat(line) || (adventure == null && playerIn(controls.now()).isEmpty())) {
            return View.super.command(controls, line.startsWith(ASIDE) ? line.substring(ASIDE.length()) : line);
        }
        Adventure game = adventureOn(controls.now());
        relay.to = controls;
        Exchange exchange = game.play(line);
        language = game.language();
        return new Response(exchange.reply(), exchange.ok(), controls.hasMovedTime());
    }

    private static boolean isChat(String line) {
        return line.startsWith(ASIDE) || line.startsWith("@");
    }

    @Override
    public Optional<String> playedBy(Simulation shown, String line) {
        return playerIn(shown).map(Entity::id).filter(player -> !isChat(line) && !line.startsWith("language "));
    }

    @Override
    public RichText tell(Simulation now) {
        return story().ofTick(now);
    }

    @Override
    public List<Transcript.Entry> retell(History history) {
        // A new run has no "it", and nothing to do "again".
        adventure = null;
        if (playerIn(history.now()).isEmpty()) {
            return View.super.retell(history);
        }
        Simulation start = history.at(history.firstTick());
        RichText first = story().told(start, start.outcome().accounts());
        List<Transcript.Entry> entries = new ArrayList<>(story().of(history));
        if (start.tick() == 0 && !first.spans().isEmpty()) {
            entries.add(0, new Transcript.Entry(-1, 0, "", first, true, null));
        }
        return entries;
    }

    @Override
    public boolean isOver(Simulation shown) {
        return story().hasJustEnded(shown);
    }

    @Override
    public @Nullable Object sketch(Simulation shown) {
        return lead(shown)
                .map(lead -> Picture.of(viewOf(shown, lead), new Narrator(shown.stage(), lead, language, false)))
                .orElse(null);
    }

    @Override
    public @Nullable Object answer(Simulation shown, String question, JsonNode details) {
        if (!question.equals("offers")) {
            return View.super.answer(shown, question, details);
        }
        String id = details.path("thing").asText();
        return playerIn(shown).stream()
                .map(player -> viewOf(shown, player))
                .flatMap(view -> view.things().stream()
                        .filter(thing -> thing.id().equals(id))
                        .flatMap(thing -> adventureOn(shown).parser(view).offersAbout(thing).stream()))
                .toList();
    }
}

package dev.motive.server.board;

import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.history.Input;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.language.Orders;
import dev.motive.language.Reply;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Outlook;
import dev.motive.mind.Stage;
import dev.motive.server.View;
import dev.motive.world.Board;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.Base64;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows a board. */
public final class BoardView implements View {
    private static final int MOST_EVENTS = 40;
    private static final int MOST_SKETCHED = 3000;

    /** The walls are a bit for each cell, row by row, in base 64. */
    record Terrain(int width, int height, String walls, String ground) {}

    record Event(
            String type,
            String actor,
            @Nullable String target,
            @Nullable String at,
            @Nullable Integer range,
            @Nullable String sound) {}

    record Events(int tick, List<Event> all) {}

    record Dot(String id, int x, int y, Pieces.Look look) {}

    private final Pieces pieces = new Pieces();
    private Board board = Board.NONE;
    private String walls = "";

    @Override
    public String kind() {
        return "board";
    }

    @Override
    public boolean opensPlaying() {
        return true;
    }

    @Override
    public Map<String, Object> sections(Simulation shown, @Nullable Entity followed) {
        Stage stage = shown.stage();
        WorldState state = stage.state();
        return Map.of(
                "terrain", terrainOf(state),
                "pieces", pieces.of(shown),
                "sight", followed == null ? List.of() : Outlook.cellsSeenBy(stage, followed),
                "darkness",
                        state.world().values("darkness").isEmpty()
                                ? 0
                                : state.world().number("darkness"),
                "makeable", Makeable.allIn(stage),
                "events", eventsOf(shown, followed));
    }

    private Terrain terrainOf(WorldState state) {
        if (!state.board().equals(board)) {
            board = state.board();
            BitSet bits = new BitSet(board.area());
            for (int index = 0; index < board.area(); index++) {
                bits.set(index, board.isWall(board.cellAt(index)));
            }
            walls = Base64.getEncoder().encodeToString(bits.toByteArray());
        }
        return new Terrain(
                board.width(), board.height(), walls, first(state.world().values("model"), ""));
    }

    private static String first(List<Value> values, String otherwise) {
        return values.isEmpty() ? otherwise : values.get(0).text();
    }

    private static Events eventsOf(Simulation shown, @Nullable Entity followed) {
        int centre = followed == null ? Cells.NOWHERE : followed.place();
        return new Events(
                shown.tick(),
                shown.outcome().events().stream()
                        .sorted(Comparator.comparingInt(event -> Cells.distance(centre, event.place())))
                        .limit(MOST_EVENTS)
                        .map(BoardView::eventOf)
                        .toList());
    }

    private static Event eventOf(Occurrence event) {
        List<Value> sound = event.details().getOrDefault("sound", List.of());
        return new Event(
                event.type(),
                event.actor().id(),
                Objects.toString(event.target(), null),
                Cells.isCell(event.place()) ? Cells.name(event.place()) : null,
                event.range() < 0 ? loudnessOf(event) : Integer.valueOf(event.range()),
                sound.isEmpty() ? null : sound.get(0).text());
    }

    /** About how many cells its loudest part carries, for the ripple that marks it. */
    private static @Nullable Integer loudnessOf(Occurrence event) {
        return event.parts().stream()
                .filter(part -> part.sense().equals("sound") && part.strength() > 0)
                .map(part -> (int) Math.ceil(part.strength()) - 1)
                .max(Integer::compare)
                .orElse(null);
    }

    @Override
    public List<String> examples(Simulation shown, @Nullable Entity followed) {
        return followed == null ? List.of() : Examples.about(shown.stage(), followed);
    }

    /** The rules that obey orders join a run when they are first needed, so that other runs do not pay for them. */
    @Override
    public Reply type(History history, String line) {
        if (Orders.takesOver(line) && !Orders.areObeyed(history.now().stage())) {
            history.accept(history.now().setting().edited(List.of(TextFile.read(Shipped.path(Orders.RULES)))));
        }
        return history.say(line);
    }

    @Override
    public void typeAgain(History history, Input input) {
        if (input.kind().equals(Input.SAY)) {
            type(history, input.text());
        } else {
            View.super.typeAgain(history, input);
        }
    }

    @Override
    public Optional<String> playedBy(Simulation shown, String line) {
        return shown.stage().state().subjectsOf(Orders.PLAYED).stream()
                .filter(character -> Orders.takesOver(line) && character.isPlaced())
                .max(Comparator.comparing(character -> line.contains(character.id())))
                .map(Entity::id);
    }

    @Override
    public Object sketch(Simulation shown) {
        Stage stage = shown.stage();
        return stage.placed(thing -> Cells.isCell(thing.place())).stream()
                .sorted()
                .sorted(Comparator.comparing(thing -> !stage.isAgent(thing)))
                .limit(MOST_SKETCHED)
                .map(thing -> new Dot(
                        thing.id(), Cells.x(thing.place()), Cells.y(thing.place()), Pieces.lookOf(stage, thing, null)))
                .toList();
    }
}

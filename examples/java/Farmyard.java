import dev.motive.api.Cell;
import dev.motive.api.Changes;
import dev.motive.api.LiveWorld;
import dev.motive.api.Motive;
import dev.motive.api.Turn;
import java.util.Map;
import java.util.TreeMap;

/** A tiny game that owns its world, and asks Motive only what its characters want to do. Give it farmyard.world. */
public class Farmyard {
    static final String LEVEL = """
            board
              .........
              ...##....
              ...#.....
              .........
            end
            """;

    public static void main(String[] args) {
        Map<String, Cell> cells =
                new TreeMap<>(Map.of("fox-1", new Cell(1, 2), "hen-1", new Cell(7, 1), "seed-1", new Cell(8, 2)));

        try (LiveWorld minds = Motive.world(args[0]).withSentences(LEVEL).hosted().open(7)) {
            Changes changes = new Changes();
            for (String id : cells.keySet()) {
                changes.add(id, id.substring(0, id.indexOf('-')), cells.get(id).name());
            }
            while (cells.containsKey("hen-1") && minds.tick() < 100) {
                changes = play(minds.step(changes), cells);
            }
            System.out.println(minds.why("fox-1").text());
        }
    }

    /** The game's own laws: everyone steps, and whoever reaches what it was after eats it. Returns what changed. */
    static Changes play(Turn turn, Map<String, Cell> cells) {
        Changes changes = new Changes();
        for (Turn.Decision decision : turn.decisions()) {
            if (decision.next() != null) {
                cells.put(decision.id(), Cell.named(decision.next()));
                changes.move(decision.id(), decision.next());
            }
        }
        for (Turn.Decision decision : turn.decisions()) {
            Cell cell = cells.get(decision.id());
            boolean hungry = decision.rung().equals("chase") || decision.rung().equals("forage");
            if (hungry && cell != null && cells.remove(decision.target(), cell)) {
                changes.remove(decision.target());
                System.out.println("tick " + turn.tick() + ": " + decision.id() + " eats " + decision.target());
            }
        }
        return changes;
    }
}

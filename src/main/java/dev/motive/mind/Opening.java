package dev.motive.mind;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An {@link Offer} from the state that a puzzle is in, for a person to choose from. Pieces are given by id. */
public final class Opening {
    /** A move, and why it may not be made. It may be, if there are no objections. */
    public record Ruling(Turn turn, List<Reason> objections) {
        public boolean isAllowed() {
            return objections.isEmpty();
        }
    }

    private static final int MOST_OBJECTIONS = 12;

    private final Loads loads;
    private final Offer offer;

    Opening(Loads loads) {
        this.loads = loads;
        offer = loads.offer;
    }

    public Rule rule() {
        return offer.rule;
    }

    public String verb() {
        return offer.verb();
    }

    public @Nullable String destination() {
        return Objects.toString(offer.destination, null);
    }

    /** The pieces in its description, in order. */
    public List<String> named() {
        return ids(offer.details.stream().filter(Piece.class::isInstance));
    }

    /** What it takes, whatever is chosen. */
    public List<String> taken() {
        return ids(offer.taken.stream());
    }

    /** Whoever makes it, and what it moves without taking. */
    public List<String> crew() {
        return ids(Stream.concat(
                Stream.ofNullable(offer.actor), offer.shifts.stream().map(Offer.Shift::piece)));
    }

    /** What its load can be chosen from. */
    public List<String> candidates() {
        return ids(offer.candidates.stream().filter(piece -> !offer.taken.contains(piece)));
    }

    private static List<String> ids(Stream<?> pieces) {
        return pieces.map(Object::toString).distinct().toList();
    }

    /** Its first so many moves, allowed or not, the smallest loads first. */
    public List<Ruling> rulings(int most) {
        List<List<Piece>> choices = new ArrayList<>();
        loads.visit(after -> choices.add(loads.chosen()) && choices.size() < most);
        return (choices.isEmpty() && offer.least == 0 ? List.of(List.<Piece>of()) : choices)
                .stream().map(this::ruleOn).toList();
    }

    /** Rules on the move that takes these of its candidates. */
    public Ruling ruling(List<String> choice) {
        return ruleOn(offer.candidates.stream()
                .filter(piece -> choice.contains(piece.toString()) && !offer.taken.contains(piece))
                .distinct()
                .toList());
    }

    private Ruling ruleOn(List<Piece> choice) {
        List<Reason> objections = List.of();
        if (choice.size() > offer.most) {
            objections = List.of(Grounds.of(offer, "there is room for only " + offer.most));
        } else if (choice.size() < offer.least) {
            objections = List.of(Grounds.of(offer, "it takes at least " + offer.least));
        }
        if (objections.isEmpty()) {
            objections = explained(offer.state.bans.stream().filter(ban -> ban.forbids(offer, loads.loadOf(choice))));
        }
        if (objections.isEmpty()) {
            objections = explained(Puzzle.ask(offer.state.columns, Step.JUDGE, loads.outcomeOf(choice)).bans.stream());
        }
        return new Ruling(loads.turnOf(choice), objections);
    }

    static List<Reason> explained(Stream<Ban> bans) {
        return bans.sorted(Ban.ORDER)
                .limit(MOST_OBJECTIONS)
                .map(ban -> Grounds.of(ban, ban.text()))
                .distinct()
                .toList();
    }
}

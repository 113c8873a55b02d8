package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import java.util.List;

/** How far one part of an event carries, for a viewer to draw. */
public record Earshot(Part part, List<Integer> places) {
    private static final int FURTHEST_SHOWN = 32;

    /**
     * Where a listener with no skill and no dulled sense would get it, the nearest rooms first. The perception rules
     * themselves are asked, so ask while the world is as the event found it.
     */
    public static Earshot of(Stage stage, Occurrence event, Part part) {
        Part settled = part.settled(stage, event);
        int reach = Math.min(FURTHEST_SHOWN, stage.rulebook.reach(settled));
        List<Route> routes = Cells.isCell(settled.place())
                ? cellsAround(stage, settled.place(), reach).stream()
                        .map(cell -> Route.straight(cell, settled.place()))
                        .toList()
                : settled.place() < 0 ? Route.from(stage, settled.place(), reach) : List.of();
        Entity listener = Entity.blank("anyone");
        List<Sensation> probes = routes.stream()
                .map(route -> new Sensation(stage, event, settled, listener, route))
                .toList();
        stage.rulebook.fire(Step.PERCEIVE, probes);
        return new Earshot(
                settled,
                probes.stream()
                        .filter(Sensation::isPerceived)
                        .map(probe -> probe.route.place())
                        .distinct()
                        .toList());
    }

    /** Where a signal that is sent within a range gets to, whatever the senses. */
    public static List<Integer> ofSignal(Stage stage, Occurrence event) {
        return Cells.isCell(event.place())
                ? cellsAround(stage, event.place(), Math.min(FURTHEST_SHOWN, event.range()))
                : List.of(event.place());
    }

    private static List<Integer> cellsAround(Stage stage, int centre, int range) {
        return Outlook.cellsAround(stage, centre, range).stream()
                .filter(cell -> !stage.state.board().isWall(cell))
                .toList();
    }
}

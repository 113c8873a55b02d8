package dev.motive.language.commands;

import dev.motive.language.View;
import dev.motive.mind.Action;
import dev.motive.mind.Judgement;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Lists the commands to offer: each marked template, filled every way that the check rules allow. */
final class Offers {
    private final Lexicon lexicon;
    private final Nameables nameables;
    private final View view;
    private final Map<Entity, String> names = new HashMap<>();

    Offers(Lexicon lexicon, Nameables nameables) {
        this.lexicon = lexicon;
        this.nameables = nameables;
        view = nameables.view;
    }

    /** A second thing is looked for only among what is carried. */
    List<Offered> all() {
        return allowed(Set.of(Form.OFFERED), view.things(), view.carried());
    }

    /** With one target there are few enough to list the suggested templates too, with any second thing. */
    List<Offered> about(Entity thing) {
        return allowed(Set.of(Form.OFFERED, Form.SUGGESTED), List.of(thing), view.things()).stream()
                .filter(offer -> offer.target() != null)
                .toList();
    }

    private List<Offered> allowed(Set<String> marks, List<Entity> targets, List<Entity> seconds) {
        Map<Action, Supplier<Offered>> candidates = new LinkedHashMap<>();
        for (Form form : lexicon.forms()) {
            if (Collections.disjoint(form.marks(), marks)
                    || form.slots().stream().anyMatch(Form.Slot::isText)) {
                continue;
            }
            for (Direction way : form.takesDirection() ? view.exits() : Collections.<Direction>singletonList(null)) {
                for (Map<String, Entity> things : fillingsOf(form, targets, seconds)) {
                    candidates.put(
                            form.action(view.stage(), view.viewer(), things, way, Map.of()),
                            () -> written(form, things, Objects.toString(way, "")));
                }
            }
        }
        Judgement.check(view.stage(), List.copyOf(candidates.keySet()));
        candidates.keySet().removeIf(action -> action.refusal() != null);
        return candidates.values().stream().map(Supplier::get).distinct().toList();
    }

    private Offered written(Form form, Map<String, Entity> things, String way) {
        Map<String, String> words = new HashMap<>(Map.of(Form.DIRECTION, way));
        things.forEach((slot, thing) -> words.put(slot, names.computeIfAbsent(thing, nameables::nameFor)));
        return new Offered(
                form.write(words),
                form.verb(),
                Objects.toString(things.get(Form.TARGET), null),
                way.isEmpty() ? null : way);
    }

    private static List<Map<String, Entity>> fillingsOf(Form form, List<Entity> targets, List<Entity> seconds) {
        List<Map<String, Entity>> fillings = List.of(Map.of());
        for (Form.Slot slot : form.slots()) {
            List<Map<String, Entity>> longer = new ArrayList<>();
            for (Entity thing : slot.name().equals(Form.TARGET) ? targets : seconds) {
                for (Map<String, Entity> filling : slot.admits(thing) ? fillings : List.<Map<String, Entity>>of()) {
                    Map<String, Entity> more = new HashMap<>(filling);
                    more.put(slot.name(), thing);
                    longer.add(more);
                }
            }
            fillings = longer;
        }
        return fillings;
    }
}

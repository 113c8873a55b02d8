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
import java.util.function.Supplier;

/** Lists the commands to offer: each offered template, filled every way that the check rules allow. */
final class Offers {
    private Offers() {}

    static List<String> of(Lexicon lexicon, Nameables nameables) {
        View view = nameables.view;
        Map<Action, Supplier<String>> candidates = new LinkedHashMap<>();
        Map<Entity, String> names = new HashMap<>();
        for (Form form : lexicon.forms()) {
            if (!form.marks().contains(Form.OFFERED) || form.slots().stream().anyMatch(Form.Slot::isText)) {
                continue;
            }
            for (Direction way : form.takesDirection() ? view.exits() : Collections.<Direction>singletonList(null)) {
                for (Map<String, Entity> things : fillingsOf(form, view)) {
                    candidates.put(form.action(view.stage(), view.viewer(), things, way, Map.of()), () -> {
                        Map<String, String> words = new HashMap<>(Map.of(Form.DIRECTION, Objects.toString(way, "")));
                        things.forEach(
                                (slot, thing) -> words.put(slot, names.computeIfAbsent(thing, nameables::nameFor)));
                        return form.write(words);
                    });
                }
            }
        }
        Judgement.check(view.stage(), List.copyOf(candidates.keySet()));
        candidates.keySet().removeIf(action -> action.refusal() != null);
        return candidates.values().stream().map(Supplier::get).distinct().toList();
    }

    /** A second thing is looked for only among what is carried. */
    private static List<Map<String, Entity>> fillingsOf(Form form, View view) {
        List<Map<String, Entity>> fillings = List.of(Map.of());
        for (Form.Slot slot : form.slots()) {
            List<Map<String, Entity>> longer = new ArrayList<>();
            for (Entity thing : slot.name().equals(Form.TARGET) ? view.things() : view.carried()) {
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

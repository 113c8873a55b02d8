package dev.motive.server;

import dev.motive.api.Motive;
import dev.motive.format.WorldFiles;
import dev.motive.input.BadInput;
import dev.motive.input.Shipped;
import dev.motive.world.Blueprint;
import dev.motive.world.Predicates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Sorts the shipped worlds for the page's menu. That reads them all, so it waits until a page has drawn and asks. */
final class Menu {
    enum Group {
        BOARDS,
        ROOMS,
        PUZZLES,
        COOKBOOK,
        /** In a checkout they can be edited. Opening one says what is wrong with it. */
        BROKEN
    }

    private Menu() {}

    static Map<Group, List<String>> ofShippedWorlds() {
        Map<Group, List<String>> menu = new EnumMap<>(Group.class);
        WorldFiles.shipped()
                .forEach((name, file) -> menu.computeIfAbsent(groupOf(name, file), any -> new ArrayList<>())
                        .add(name));
        return menu;
    }

    /** From its facts, since compiling its rules to ask them would take seconds. */
    static Group groupOf(String name, Path file) {
        if (file.startsWith(Shipped.path("rules"))) {
            return Group.COOKBOOK;
        }
        try {
            Blueprint world = Motive.world(name).blueprint();
            boolean hasRooms = world.factsOf(Predicates.TYPE).stream()
                    .anyMatch(fact -> fact.object().equals("room"));
            return hasRooms ? Group.ROOMS : world.rows().isEmpty() ? Group.PUZZLES : Group.BOARDS;
        } catch (BadInput unreadable) {
            return Group.BROKEN;
        }
    }
}

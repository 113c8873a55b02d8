package dev.motive.play;

import dev.motive.api.History;
import dev.motive.api.Setting;
import dev.motive.testing.Play;
import dev.motive.world.Entity;

/** A room world for a test to type at. */
public final class Player {
    /** Two bare rooms, with the player in the first. */
    public static final String HOUSE = """
            the den and the yard are rooms
            the den leads north to the yard. the yard leads south to the den
            the player is an adventurer. the player is in the den
            """;

    public final History history;
    public final Adventure game;

    public Player(Setting setting) {
        history = setting.history(0, 1);
        game = new Adventure(Run.of(() -> history));
    }

    public static Player in(String facts) {
        return in(facts, "");
    }

    public static Player in(String facts, String drl) {
        return new Player(load(HOUSE + facts, drl));
    }

    public static Player shipped(String name) {
        return new Player(load("include " + name, ""));
    }

    public static Setting load(String world, String drl) {
        return Play.load(world, drl);
    }

    /** The exchange of the last line. */
    public Exchange type(String... lines) {
        Exchange last = null;
        for (String line : lines) {
            last = game.play(line);
        }
        return last;
    }

    /** The reply to the last line. */
    public String reply(String... lines) {
        return type(lines).text();
    }

    public Entity thing(String id) {
        return history.now().stage().state().find(id);
    }
}

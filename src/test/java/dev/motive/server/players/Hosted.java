package dev.motive.server.players;

import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.play.SharedGame;
import dev.motive.server.Launch;
import dev.motive.server.Wire;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A shared game on free ports, in this process. */
record Hosted(GameServer server, Path file, List<String> log) implements AutoCloseable {
    private static final Map<String, Setting> COMPILED = new ConcurrentHashMap<>();

    static Hosted of(String world, Path folder) {
        return of(world, "", folder);
    }

    static Hosted of(String world, String drl, Path folder) {
        Motive loader = Motive.sentences(world).with(SharedGame.SHARING).reusingAny(COMPILED.values());
        Setting setting =
                COMPILED.computeIfAbsent(world + drl, any -> (drl.isEmpty() ? loader : loader.ruleText(drl)).load());
        Path file = folder.resolve("game.motive");
        List<String> log = Collections.synchronizedList(new ArrayList<>());
        return new Hosted(
                new GameServer(
                        new Launch("game", loader, setting.history(0, 1), folder, 1),
                        new GameServer.Terms(file, "127.0.0.1", 0, 0, 0, 10.0, log::add)),
                file,
                log);
    }

    GameServer.Links links() {
        return server.links();
    }

    Mud call() {
        return new Mud(links().telnet());
    }

    Mud newcomer(String name) {
        return call().register(name);
    }

    Wire designer() {
        return new Wire(links().address());
    }

    @Override
    public void close() {
        server.close();
    }
}

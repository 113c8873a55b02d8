package dev.motive.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Talks to a viewer as its page does. It draws only when a test looks at a section, and so is a slow page. */
public final class Wire implements AutoCloseable {
    static final String DRAWN = "{\"do\":\"drawn\"}";

    private final Map<String, JsonNode> sections = new HashMap<>();
    private final List<JsonNode> updates = new ArrayList<>();
    private final Link link;
    private int lastId;

    public Wire(String address) {
        link = new Link(address, "/ws");
    }

    /** Pauses the world at tick 0. */
    Wire rewound() {
        ask("pause");
        ask("seek", "tick", 0);
        ask("branch");
        return this;
    }

    /** The details are names and values by turns. */
    public JsonNode ask(String what, Object... details) {
        JsonNode answer = answerTo(what, details);
        assertThat(answer.path("problems")).as(what).isEmpty();
        return answer.path("value");
    }

    /** Why it would not. */
    public String refusal(String what, Object... details) {
        JsonNode problems = answerTo(what, details).path("problems");
        assertThat(problems).as(what).isNotEmpty();
        return problems.toString();
    }

    public Wire steps(int count) {
        for (int step = 0; step < count; step++) {
            ask("step");
        }
        return this;
    }

    public Wire say(String line) {
        assertThat(ask("say", "line", line).asText()).isEmpty();
        return this;
    }

    /** As it stands after all that has been asked. */
    public JsonNode section(String name) {
        link.send(DRAWN);
        ask("firings");
        return sections.get(name);
    }

    /** Waits for what happens by itself. */
    public JsonNode await(String name, Predicate<JsonNode> wanted) {
        for (section(name); !wanted.test(sections.get(name)); ) {
            link.send(DRAWN);
            next();
        }
        return sections.get(name);
    }

    public int tick() {
        return section("status").get("tick").asInt();
    }

    public JsonNode file(String ending) {
        return section("files")
                .valueStream()
                .filter(file -> file.path("name").asText().endsWith(ending))
                .findFirst()
                .orElseThrow();
    }

    /** Replaces some words of a file, and applies it. */
    public void edit(String ending, String old, String replacement) {
        JsonNode file = file(ending);
        String text = file.path("text").asText();
        assertThat(text).contains(old);
        ask("apply", "name", file.path("name"), "text", text.replace(old, replacement), "base", text);
    }

    @Override
    public void close() {
        link.close();
    }

    /** Every update that it has been sent. */
    public List<JsonNode> updates() {
        return updates;
    }

    private JsonNode answerTo(String what, Object... details) {
        Map<Object, Object> request = new HashMap<>(Map.of("do", what, "id", ++lastId));
        for (int at = 0; at < details.length; at += 2) {
            request.put(details[at], details[at + 1]);
        }
        link.send(Web.write(Web.JSON, request));
        JsonNode message = next();
        while (message.path("re").asInt() != lastId) {
            assertThat(message.has("closed")).as("%s", message.path("closed")).isFalse();
            message = next();
        }
        return message;
    }

    JsonNode next() {
        try {
            JsonNode message = Web.JSON.readTree(link.next());
            if (message.has("sections")) {
                updates.add(message.get("sections"));
                message.get("sections").forEachEntry(sections::put);
            }
            return message;
        } catch (JsonProcessingException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}

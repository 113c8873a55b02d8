package dev.motive.server;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** Talks to a viewer as its page does. It draws only when a test looks at a section, and so is a slow page. */
public final class Wire {
    private static final int PATIENCE_SECONDS = 120;
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final BlockingQueue<String> arrived = new LinkedBlockingQueue<>();
    private final Map<String, JsonNode> sections = new HashMap<>();
    private final List<JsonNode> updates = new ArrayList<>();
    private final WebSocket socket;
    private int lastId;

    public Wire(int port, String token) {
        socket = HTTP.newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/ws?token=" + token), new WebSocket.Listener() {
                    private final StringBuilder text = new StringBuilder();

                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                        text.append(part);
                        if (last) {
                            arrived.add(text.toString());
                            text.setLength(0);
                        }
                        from.request(1);
                        return null;
                    }

                    @Override
                    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
                        arrived.add("{\"closed\":" + status + "}");
                        return null;
                    }
                })
                .join();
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
        socket.sendText("{\"do\":\"drawn\"}", true).join();
        ask("firings");
        return sections.get(name);
    }

    /** Waits for what happens by itself. */
    public JsonNode await(String name, Predicate<JsonNode> wanted) {
        for (section(name); !wanted.test(sections.get(name)); ) {
            socket.sendText("{\"do\":\"drawn\"}", true).join();
            next();
        }
        return sections.get(name);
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

    /** Drops the connection with no farewell, as a laptop that is shut does. */
    public void drop() {
        socket.abort();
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
        socket.sendText(Client.JSON.valueToTree(request).toString(), true).join();
        JsonNode message = next();
        while (message.path("re").asInt() != lastId) {
            message = next();
        }
        return message;
    }

    JsonNode next() {
        try {
            String text = arrived.poll(PATIENCE_SECONDS, SECONDS);
            assertThat(text).as("a message from the viewer").isNotNull();
            JsonNode message = Client.JSON.readTree(text);
            if (message.has("sections")) {
                updates.add(message.get("sections"));
                message.get("sections").forEachEntry(sections::put);
            }
            return message;
        } catch (JsonProcessingException unreadable) {
            throw new UncheckedIOException(unreadable);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }
}

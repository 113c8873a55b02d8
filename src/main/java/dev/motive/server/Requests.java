package dev.motive.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.input.BadInput;
import dev.motive.input.TextFile;
import dev.motive.world.Entity;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Everything that a page can ask. A question is open to all; a change needs the token. */
final class Requests {
    private static final Set<String> CHANGES = Set.of(
            "play", "pause", "step", "back", "seek", "speed", "reset", "branch", "swap", "say", "open", "record",
            "check", "preview", "apply", "save", "revert", "break");

    private static final Pattern ABOUT_THE_PAGE = Pattern.compile("/?(open|follow)\\s+(?:the\\s+)?(.+?)[.!]?");
    private static final int LONGEST_LINE = 2000;

    private final Scenarios scenarios;

    Requests(Scenarios scenarios) {
        this.scenarios = scenarios;
    }

    @Nullable
    Object answer(Client client, JsonNode request) {
        String what = request.path("do").asText();
        if (!CHANGES.contains(what)) {
            return question(client, what, request);
        }
        if (!client.mayChange()) {
            throw new BadInput("this page can only watch", "Open the address that \"motive serve\" printed.");
        }
        return change(client, what, request);
    }

    private @Nullable Object question(Client client, String what, JsonNode request) {
        Session session = scenarios.current();
        String who = request.path("who").asText();
        return switch (what) {
            case "follow" -> {
                client.follow(who);
                yield null;
            }
            case "ladder" -> session.inspector().ladder(who);
            case "why" -> session.inspector().why(who, request.path("rule").asText());
            case "why-typed" ->
                session.inspector().whyTyped(request.path("line").asInt());
            case "why-sensed" ->
                session.inspector()
                        .whySensed(
                                request.path("tick").asInt(),
                                who,
                                request.path("sensing").asText(),
                                request.path("actor").asText(),
                                request.path("type").asText());
            case "senses" -> session.hearings(who, request.path("chosen").asInt());
            case "firings" -> session.inspector().firings();
            case "vocabulary" -> Words.forEditors(session.shown());
            case "facts" ->
                FactTable.of(session.shown().stage(), request.path("search").asText());
            case "timeline" -> session.timeline(request.path("width").asInt(), who);
            case "trends" -> session.trends();
            case "loyalties" -> session.loyalties(who);
            case "compare" -> session.comparison();
            case "recordings" -> scenarios.recordings();
            default -> session.view().answer(session.shown(), what, request);
        };
    }

    private @Nullable Object change(Client client, String what, JsonNode request) {
        Session session = scenarios.current();
        String name = request.path("name").asText();
        boolean restarts = request.path("restarts").asBoolean();
        boolean force = request.path("force").asBoolean();
        switch (what) {
            case "play" -> session.setPlaying(true);
            case "pause" -> session.setPlaying(false);
            case "step" -> session.step();
            case "back" -> session.seek(session.shown().tick() - 1);
            case "seek" -> session.seek(request.path("tick").asInt());
            case "speed" -> session.setSpeed(request.path("speed").asDouble());
            case "reset" -> session.reset(seedIn(request).orElse(session.seed()));
            case "branch" -> session.branch();
            case "swap" -> session.swap();
            case "open" -> scenarios.open(name, request.path("trust").asBoolean());
            case "revert" -> session.revert(name);
            case "break" -> session.setBreakpoint(name, request.path("on").asBoolean());
            default -> {
                return switch (what) {
                    case "say" -> say(client, request);
                    case "record" -> scenarios.record(name, force);
                    case "check" -> session.check(textIn(request));
                    case "preview" -> session.preview(textIn(request), client.followed());
                    case "apply" ->
                        session.apply(textIn(request), request.path("base").asText(), restarts);
                    default -> session.save(name, force);
                };
            }
        }
        return null;
    }

    /** Gives the reason if the line is refused, and otherwise "". */
    private String say(Client client, JsonNode request) {
        String line = request.path("line").asText().strip();
        if (line.length() > LONGEST_LINE) {
            throw new BadInput("the line has over " + LONGEST_LINE + " characters", "Put it in the World tab.");
        }
        Session session = scenarios.current();
        Matcher aboutThePage = ABOUT_THE_PAGE.matcher(line.toLowerCase(Locale.ROOT));
        if (aboutThePage.matches()) {
            String name = aboutThePage.group(2).replaceAll("\\s+", "-");
            boolean opens = aboutThePage.group(1).equals("open");
            boolean taken = !line.startsWith("/") && session.view().takes(session.shown(), aboutThePage.group(1), name);
            Optional<String> meant = opens
                    ? scenarios.meantBy(name)
                    : Cast.named(session.shown().stage(), name).map(Entity::id);
            if (meant.isPresent() && !taken) {
                if (opens) {
                    scenarios.open(meant.get(), false);
                } else {
                    client.follow(meant.get());
                }
                return "";
            }
        }
        boolean isChat = request.path("isChat").asBoolean();
        String refusal = session.say(line, isChat, request.path("andStep").asBoolean());
        if (!isChat) {
            session.view().playedBy(session.shown(), line).ifPresent(client::follow);
        }
        return refusal;
    }

    private static TextFile textIn(JsonNode request) {
        return new TextFile(request.path("name").asText(), request.path("text").asText());
    }

    private static Optional<Long> seedIn(JsonNode request) {
        String typed = request.path("seed").asText().strip();
        try {
            return request.has("seed") ? Optional.of(Long.parseLong(typed)) : Optional.empty();
        } catch (NumberFormatException notWhole) {
            throw new BadInput("\"" + typed + "\" cannot be a seed", "Give a whole number of up to 18 digits.");
        }
    }
}

package dev.motive.format;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.motive.input.TextFile;
import dev.motive.language.Directives;
import dev.motive.language.Word;
import dev.motive.language.Wording;
import dev.motive.world.Blueprint;
import dev.motive.world.Fact;
import java.util.ArrayList;
import java.util.List;

/** Writes a world in either form. Reading it back gives the same facts, in the same order. */
public final class WorldWriter {
    private WorldWriter() {}

    /** A layer in which each sentence, on a line of its own, replaces what lies under it. */
    public static TextFile instead(List<String> sentences) {
        StringBuilder text = new StringBuilder();
        sentences.forEach(sentence -> text.append(Directives.INSTEAD + ", ")
                .append(sentence.replaceAll("\\R", " "))
                .append('\n'));
        return new TextFile("--set", text.toString());
    }

    public static String sentences(Blueprint world) {
        List<String> lines = new ArrayList<>();
        if (!world.opening().isEmpty()) {
            lines.addAll(List.of(Directives.OPENING + " " + Word.quote(world.opening()), ""));
        }
        if (!world.rows().isEmpty()) {
            lines.add(Directives.BOARD);
            world.rows().forEach(row -> lines.add("  " + row));
            lines.addAll(List.of(Directives.END, ""));
        }
        lines.addAll(Wording.exactly(world.facts()));
        world.verbs()
                .forEach(verb ->
                        lines.add(Directives.VERB + " " + Word.quote(verb.name()) + " " + Word.quote(verb.row())));
        return String.join("\n", lines) + "\n";
    }

    public static String jsonLines(Blueprint world) {
        List<Object> lines = new ArrayList<>();
        if (!world.opening().isEmpty()) {
            lines.add(row("meta").put("opening", world.opening()));
        }
        if (!world.rows().isEmpty()) {
            ObjectNode board = row("board");
            world.rows().forEach(board.putArray("rows")::add);
            lines.add(board);
        }
        for (Fact fact : world.facts()) {
            String predicate = fact.predicate().contains(":") ? fact.predicate() : "mgx:" + fact.predicate();
            lines.add(row("fact")
                    .put("subject", fact.subject())
                    .put("predicate", predicate)
                    .put("object", fact.object()));
        }
        world.verbs().forEach(verb -> lines.add(verb.row()));
        StringBuilder text = new StringBuilder();
        lines.forEach(line -> text.append(line).append('\n'));
        return text.toString();
    }

    private static ObjectNode row(String kind) {
        return JsonNodeFactory.instance.objectNode().put("kind", kind);
    }
}

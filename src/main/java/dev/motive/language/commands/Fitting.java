package dev.motive.language.commands;

import dev.motive.language.View;
import dev.motive.mind.Action;
import dev.motive.mind.Judgement;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries one scanned command against one template. */
final class Fitting {
    /**
     * How it came out.
     *
     * @param parse the failure or question, or null if there are actions
     */
    record Result(@Nullable Parse parse, List<Action> actions, String meaning, boolean guessed) {
        static Result of(Parse problem) {
            return new Result(problem, List.of(), "", false);
        }
    }

    private final String line;
    private final Lexicon lexicon;
    private final Nameables nameables;
    private final Conversation conversation;
    private final Form form;
    private final Map<String, String> texts = new HashMap<>();
    private @Nullable Direction way;

    Fitting(String line, Lexicon lexicon, Nameables nameables, Conversation conversation, Form form) {
        this.line = line;
        this.lexicon = lexicon;
        this.nameables = nameables;
        this.conversation = conversation;
        this.form = form;
    }

    /** One result for each way to share the items among the slots, the one that binds earliest first. */
    Stream<Result> resultsOf(Utterance said) {
        List<Utterance.Item> items = said.items();
        List<Form.Slot> slots = form.slots();
        if (said.adverbs().isEmpty() && items.isEmpty() && isOfferedWithParticle()) {
            return Stream.of(
                    unfinished(questionFor(slots.get(0)), form.wording().get(1)));
        }
        if (!takeAdverbs(said.adverbs()) || (slots.isEmpty() && !items.isEmpty())) {
            return Stream.of();
        }
        if (form.takesDirection() && way == null) {
            return items.size() == slots.size() ? Stream.of(unfinished("where", "")) : Stream.of();
        }
        if (items.isEmpty()) {
            return Stream.of(
                    slots.isEmpty() || slots.get(0).inferred()
                            ? resolve(List.of())
                            : unfinished(questionFor(slots.get(0)), ""));
        }
        if (slots.size() == 1) {
            return Stream.of(resolve(List.of(items)));
        }
        Form.Slot second = slots.get(1);
        List<Integer> cuts = IntStream.iterate(items.size() - 1, at -> at > 0, at -> at - 1)
                .filter(at -> items.get(at).link().equals(second.link()))
                .boxed()
                .toList();
        Stream<Result> shared =
                cuts.stream().map(at -> resolve(List.of(items.subList(0, at), items.subList(at, items.size()))));
        return Stream.concat(
                shared,
                Stream.of(items)
                        .filter(all -> cuts.isEmpty())
                        .map(all -> second.inferred() ? resolve(List.of(all)) : askFor(second, all)));
    }

    /** A bare "talk" is asked "talk to whom?" */
    private boolean isOfferedWithParticle() {
        return form.marks().contains(Form.OFFERED)
                && !form.slots().isEmpty()
                && form.particles().contains(form.wording().get(1));
    }

    private Result askFor(Form.Slot second, List<Utterance.Item> items) {
        Parse problem = items.get(0).isText() || second.link().isEmpty()
                ? Parse.Failure.CONFUSED
                : new Binder(line, nameables, lexicon.small, conversation)
                        .bind(items, form.slots().get(0))
                        .failure();
        return problem != null ? Result.of(problem) : unfinished(questionFor(second), second.link());
    }

    private String questionFor(Form.Slot slot) {
        return lexicon.small.is(form.verb(), "personal") && !slot.isText() && !slot.many() ? "whom" : "what";
    }

    private static Result unfinished(String question, String link) {
        return Result.of(new Parse.Unfinished(question, "", link, ""));
    }

    /** Whether they are the template's particles, with a direction if it takes one, and any of manner. */
    private boolean takeAdverbs(List<String> adverbs) {
        Set<String> wanted = new HashSet<>(form.particles());
        for (String adverb : adverbs) {
            if (wanted.remove(adverb)) {
                continue;
            }
            if (form.takesDirection() && way == null && Direction.named(adverb) != null) {
                way = Direction.named(adverb);
            } else if (lexicon.small.is(adverb, "manner")) {
                texts.put("manner", adverb);
            } else if (lexicon.isLink(adverb)) {
                return false;
            }
        }
        return wanted.isEmpty();
    }

    private Result resolve(List<List<Utterance.Item>> shares) {
        Binder binder = new Binder(line, nameables, lexicon.small, conversation);
        Map<Form.Slot, List<Binder.Group>> bound = new HashMap<>();
        for (int at = 0; at < shares.size(); at++) {
            Form.Slot slot = form.slots().get(at);
            List<Utterance.Item> share = shares.get(at);
            if (share.stream().anyMatch(item -> item.isText() != slot.isText())
                    || (slot.isText() && share.size() > 1)) {
                return Result.of(Parse.Failure.CONFUSED);
            }
            if (slot.isText()) {
                texts.put(Form.WORDS, share.get(0).words().get(0));
                continue;
            }
            Binder.Bound things = binder.bind(share, slot);
            if (things.failure() != null) {
                return Result.of(things.failure());
            }
            bound.put(slot, things.groups());
        }
        View view = nameables.view;
        Function<Map<String, Entity>, Action> attempting =
                things -> form.action(view.stage(), view.viewer(), things, way, texts);
        Chooser.Choice choice = new Chooser(nameables, conversation, form, attempting).choose(bound);
        if (choice.problem() != null) {
            return Result.of(choice.problem());
        }
        List<Action> actions = choice.fillings().stream().map(attempting).toList();
        Judgement.check(view.stage(), actions.subList(0, 1));
        return new Result(null, actions, meaningOf(choice.fillings()), binder.ignoredAWord);
    }

    private String meaningOf(List<Map<String, Entity>> fillings) {
        Map<String, String> words = new HashMap<>(texts);
        words.put(Form.DIRECTION, Objects.toString(way, ""));
        for (String slot : fillings.get(0).keySet()) {
            words.put(
                    slot,
                    fillings.stream()
                            .map(filling -> Names.of(Objects.requireNonNull(filling.get(slot))))
                            .distinct()
                            .collect(Collectors.joining(" and ")));
        }
        return form.write(words);
    }
}

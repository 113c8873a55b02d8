package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.input.Spelling;
import dev.motive.language.Proposition.Test;
import dev.motive.language.Shape.Parts;
import dev.motive.language.TickTests.Believing;
import dev.motive.language.TickTests.Deciding;
import dev.motive.language.TickTests.Doing;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Proposition}: one of the shapes here or, failing those, a sentence that could state a fact. */
final class Questions {
    private static final String WHO = "(?<who>.+?) ";
    private static final String CELLS = "(?:cells?|steps?)";

    private static final Shape COUNT =
            new Shape("there (?:is|are) (?<who>.+?)(?: (?:at|in) (?<where>(?!least|most).+))?");
    private static final Shape ALIVE = new Shape(WHO + "(?:exists?|(?:is|are) (?:alive|(?<gone>gone)))");
    private static final Shape BELIEF_IN = new Shape(WHO + "believes? (?:in (?<what>.+)|(?<nothing>nothing))");
    private static final Shape BELIEF = new Shape(WHO + "believes? (?!claims |a claim )(?:that )?(?<what>.+)");
    private static final Shape SIGHT = new Shape(
            WHO + "(?<verb>sees?|remembers?|hears?) (?!(?:for )?" + Amount.ANY + "(?: (?:cell|tick)s?)?$)(?<what>.+)");
    private static final Shape CHOICE = new Shape(
            WHO + "(?:chooses?(?: to| the rung| the rule)?|takes? the rung) (?<name>\\S+)(?: (?<target>.+))?");
    private static final Shape TARGET = new Shape(WHO + "targets? (?<target>.+)");
    private static final Shape MOOD = new Shape(WHO + "feels? (?<mood>\\S+)");
    private static final Shape HEADING = new Shape(WHO + "heads? (?<way>\\S+)");
    private static final Shape SIGNAL =
            new Shape(WHO + "signals? (?:(?:an?|the) )?(?<type>\\S+)(?: (?:on|to|about|at) (?<target>.+))?");
    private static final Shape HAPPENING = new Shape("(?:(?:an?|the event|the|(?<no>no)) )?(?<type>\\S+) happens?");
    private static final Shape NEAR = new Shape(WHO + "(?:is|are) (?:next to|within (?<most>" + Amount.ANY + ") (?:"
            + CELLS + " )?of|(?<amount>" + Amount.ANY + ") " + CELLS + " (?:away )?from) (?<what>.+)");
    private static final Shape HOLDING = new Shape(WHO + "(?:holds?|carries|carry) (?!.* catch to )(?<what>.+)");
    private static final Shape HAVING =
            new Shape(WHO + "(?:has|have) (?<what>(?:(?<no>no)|an?|the) (?<name>\\S+)|\\S+)");
    private static final Shape COMPARISON =
            new Shape("(?<before>.+?) (?<range>" + Amount.RANGE + ")(?: (?<after>.+))?");
    private static final Shape QUANTIFIED = new Shape("(?<count>no|every|each|all|" + Amount.ANY + ") (?<rest>.+)");
    private static final Shape INDEFINITE = new Shape("(?:any|some|every|no-?)(?:one|body|thing) .+");

    private static final Map<Character, String> SOURCES =
            Map.of('s', Recollection.SEEN, 'r', Recollection.REMEMBERED, 'h', Recollection.HEARD);

    private final Stage stage;
    private final Cast cast;
    private final Set<String> events;
    private final Set<String> rungs = new TreeSet<>();
    private final Set<String> choices = new TreeSet<>();
    private String text = "";
    private boolean denied;

    /** The likeliest cause, if in the end nothing can be read. */
    private @Nullable BadInput firstUnknown;

    Questions(Stage stage, Set<String> events) {
        this.stage = stage;
        this.events = events;
        cast = new Cast(stage.state());
        stage.rulebook().rules().stream()
                .filter(rule -> rule.step() == Step.DECIDE)
                .forEach(rule -> {
                    rungs.add(rule.rung());
                    choices.addAll(List.of(rule.rung(), rule.name()));
                });
    }

    Proposition read(List<Word> sentence) {
        text = Word.show(sentence);
        // A denial within what is believed is part of the belief.
        int own = Word.indexOf(sentence, Set.of("believes", "believe"));
        List<Word> head = sentence.subList(0, Math.min(sentence.size(), own + 1));
        List<Word> words = new ArrayList<>(Grammar.withoutNegation(head));
        denied = words.size() < head.size();
        words.addAll(sentence.subList(head.size(), sentence.size()));
        return as(COUNT, words, this::count)
                .or(() -> as(BELIEF_IN, words, this::beliefIn))
                .or(() -> as(BELIEF, words, this::belief))
                .or(() -> as(ALIVE, words, parts -> of(parts, new StateTests.Exists(), parts.has("gone"))))
                .or(() -> as(HAPPENING, words, this::happening))
                .or(() -> as(CHOICE, words, this::choice))
                .or(() -> as(SIGNAL, words, parts -> of(parts, new Doing(event(parts.text("type")), target(parts)))))
                .or(() -> as(NEAR, words, this::near))
                .or(() -> as(SIGHT, words, this::sight))
                .or(() -> as(TARGET, words, parts -> of(parts, new Deciding(null, any -> true, target(parts)))))
                .or(() -> as(MOOD, words, this::mood))
                .or(() -> as(HEADING, words, this::heading))
                .or(() -> as(HAVING, words, this::having))
                .or(() -> as(HOLDING, words, parts -> of(parts, new StateTests.Holding(some(parts.words("what"))))))
                .or(() -> byItsOwnVerb(words))
                .orElseGet(() -> fact(words));
    }

    /** A shape counts only if its subject is someone, since "head", "target" or "signal" may be part of a name. */
    private Optional<Proposition> as(Shape shape, List<Word> words, Function<Parts, Proposition> reader) {
        return shape.match(words)
                .filter(parts -> shape.equals(COUNT) || shape.equals(HAPPENING) || isSomeone(parts.words("who")))
                .map(reader);
    }

    private boolean isSomeone(List<Word> words) {
        try {
            some(words);
            return true;
        } catch (BadInput unknown) {
            firstUnknown = firstUnknown == null ? unknown : firstUnknown;
            return false;
        }
    }

    private Proposition of(Parts parts, Test test) {
        return of(parts, test, false);
    }

    private Proposition of(Parts parts, Test test, boolean reversed) {
        return new Proposition(text, some(parts.words("who")), test, denied != reversed);
    }

    private Some some(List<Word> words) {
        return Some.of(words, cast, stage);
    }

    private @Nullable Some target(Parts parts) {
        return parts.has("target") ? some(parts.words("target")) : null;
    }

    private Proposition count(Parts parts) {
        Some some = some(parts.words("who"));
        DoublePredicate count = some.count();
        Test test = parts.has("where")
                ? new StateTests.Placed(Predicates.CURRENTLY_IN, some(parts.words("where")))
                : new StateTests.Exists();
        return new Proposition(
                text, denied && count != null ? new Some(some.name(), count.negate()) : some, test, false);
    }

    private Proposition happening(Parts parts) {
        Test test = new Doing(event(parts.text("type")), null);
        return new Proposition(text, new Some("", count -> count > 0), test, denied != parts.has("no"));
    }

    private Proposition choice(Parts parts) {
        return of(
                parts, Deciding.by(among(choices, parts.text("name"), "rung or deciding rule", rungs), target(parts)));
    }

    private String event(String type) {
        return cast.knows(type) || stage.rulebook().mentions(type) ? type : among(events, type, "event", events);
    }

    private static String among(Set<String> known, String name, String what, Set<String> listed) {
        if (!known.contains(name)) {
            throw new BadInput(
                    "there is no " + what + " called " + name,
                    Spelling.suggest(name, known, "There are: " + String.join(", ", listed) + "."));
        }
        return name;
    }

    private Proposition mood(Parts parts) {
        String mood = parts.text("mood");
        if (!stage.rulebook().mentions(mood)) {
            throw new BadInput("no rule gives the mood " + mood, "Check its spelling.");
        }
        return of(parts, new Deciding(null, decision -> mood.equals(decision.mood()), null));
    }

    private Proposition heading(Parts parts) {
        Direction way = Direction.named(parts.text("way"));
        if (way == null) {
            throw new BadInput(parts.text("way") + " is not a direction", "Write, say, north.");
        }
        return of(parts, new Deciding(null, decision -> decision.step(0) == way, null));
    }

    private Proposition near(Parts parts) {
        DoublePredicate cells = distance -> distance <= 1;
        if (parts.has("amount")) {
            cells = Amount.of(parts.words("amount"));
        } else if (parts.has("most")) {
            cells = Amount.of(joined(wordsOf("at most"), parts.words("most")));
        }
        return of(parts, new StateTests.Apart(cells, some(parts.words("what"))));
    }

    private Proposition sight(Parts parts) {
        String source = SOURCES.get(parts.text("verb").charAt(0));
        return of(
                parts,
                new Believing(
                        some(parts.words("what")),
                        (belief, moment) -> belief.source().equals(source)));
    }

    private Proposition beliefIn(Parts parts) {
        Some about = some(parts.words(parts.has("what") ? "what" : "nothing"));
        return of(parts, new Believing(about, (belief, moment) -> true));
    }

    private Proposition belief(Parts parts) {
        List<Statement> said = statementsIn(parts.words("what"));
        Fact fact = said.get(0).fact();
        if (said.size() > 1 || said.get(0).denied()) {
            throw new BadInput(
                    "a belief is one plain fact", "Write, say: fox-1 does not believe goblin-1 is at cell-2-3.");
        }
        Some about = new Some(Some.known(fact.subject(), cast, stage), count -> count > 0);
        if (!Predicates.isPlacement(fact.predicate())) {
            String predicate = predicate(fact.predicate());
            return of(
                    parts,
                    new Believing(
                            about,
                            (belief, moment) -> belief.predicate().equals(predicate)
                                    && belief.values().contains(fact.value())));
        }
        Some where = new Some(Some.known(fact.object(), cast, stage), count -> count > 0);
        return of(
                parts,
                new Believing(
                        about,
                        (belief, moment) -> belief.isAboutPlace()
                                && (belief.place() == Cells.parse(where.name())
                                        || where.members(moment.stage.state()).stream()
                                                .anyMatch(thing -> thing.place() == belief.place()))));
    }

    /** "has loot" is a fact if there is such a predicate, and "has the lamp" a thing. */
    private Proposition having(Parts parts) {
        List<Word> what = parts.words("what");
        String name = Phrase.predicateNamed(what.get(what.size() - 1));
        boolean isThing = what.get(0).is("nothing") || (cast.knows(name) && !isStated(name));
        return isThing
                ? of(parts, new StateTests.Holding(some(what)))
                : of(parts, StateTests.Having.any(predicate(name)), parts.has("no"));
    }

    /** "a goblin starves" and "fox-1 chases goblin-2" name an event and a rung, but "fox-1 chases goblins" a trait. */
    private Optional<Proposition> byItsOwnVerb(List<Word> words) {
        for (int at = 1; at < words.size(); at++) {
            boolean ongoing =
                    at > 1 && (words.get(at - 1).is("is") || words.get(at - 1).is("are"));
            List<Word> who = words.subList(0, ongoing ? at - 1 : at);
            List<Word> rest = words.subList(at + 1, words.size());
            List<String> stems =
                    words.get(at).quoted() ? List.of() : stemsOf(words.get(at).text(), ongoing);
            String event = stems.stream().filter(events::contains).findFirst().orElse(null);
            String rung = stems.stream().filter(rungs::contains).findFirst().orElse(null);
            if ((event != null || rung != null) && (rest.isEmpty() || isOneThing(rest)) && isSomeone(who)) {
                Some target = rest.isEmpty() ? null : some(rest);
                Test test = rung != null && (ongoing || event == null)
                        ? Deciding.by(rung, target)
                        : new Doing(String.valueOf(event), target);
                return Optional.of(new Proposition(text, some(who), test, denied));
            }
        }
        return Optional.empty();
    }

    private static List<String> stemsOf(String verb, boolean ongoing) {
        if (ongoing) {
            String bare = verb.replaceFirst("ing$", "");
            return bare.equals(verb) ? List.of() : List.of(bare, bare + "e", bare.replaceFirst("(.)\\1$", "$1"));
        }
        return List.of(verb, verb.replaceFirst("s$", ""), verb.replaceFirst("es$", ""), verb.replaceFirst("ies$", "y"));
    }

    private boolean isOneThing(List<Word> words) {
        Noun noun = Noun.of(words);
        Entity named = stage.state().find(noun.name());
        return Noun.listed(words).size() == 1
                && Cells.parse(noun.name()) == Cells.NOWHERE
                && (!noun.article().isEmpty()
                        || noun.name().matches(".*-\\d+|(any|some)(one|body|thing)")
                        || (named != null && named.isPlaced()));
    }

    private Proposition fact(List<Word> sentence) {
        List<Word> words = sentence;
        DoublePredicate count = number -> number > 0;
        Parts quantified = QUANTIFIED.match(words).orElse(null);
        boolean ofAnything = INDEFINITE.match(words).isPresent();
        if (ofAnything) {
            count = some(words.subList(0, 1)).count();
        } else if (quantified != null) {
            count = some(joined(quantified.words("count"), wordsOf("anything"))).count();
            words = quantified.words("rest");
        }
        Parts comparison = COMPARISON.match(words).orElse(null);
        if (comparison != null) {
            words = joined(joined(comparison.words("before"), wordsOf("1")), comparison.words("after"));
        }
        List<Statement> said = statementsIn(words);
        if (said.stream().map(each -> each.fact().subject()).distinct().count() > 1) {
            throw new BadInput("\"" + text + "\" is about more than one", "Write a sentence for each.");
        }
        List<Test> tests = said.stream()
                .map(each -> comparison == null
                        ? testOf(each.fact())
                        : StateTests.Having.number(
                                predicate(each.fact().predicate()), Amount.of(comparison.words("range"))))
                .toList();
        String name = ofAnything ? "" : Some.known(said.get(0).fact().subject(), cast, stage);
        return new Proposition(text, new Some(name, count), new StateTests.All(tests), denied);
    }

    private Test testOf(Fact fact) {
        String predicate = fact.predicate();
        if (Predicates.isPlacement(predicate)) {
            return new StateTests.Placed(predicate, new Some(Some.known(fact.object(), cast, stage), null));
        }
        if (Predicates.isClassLink(predicate)) {
            return new StateTests.OfClass(Some.known(fact.object(), cast, stage));
        }
        Predicates.Sort sort = Predicates.sortOf(predicate(predicate));
        if (!sort.accepts(fact.value())) {
            throw new BadInput(
                    "the " + predicate + " of " + fact.subject() + " cannot be " + fact.object(),
                    "It must be " + sort.description() + ".");
        }
        if (sort == Predicates.Sort.CLASSES && !fact.value().equals(Value.NONE)) {
            Some.known(fact.object(), cast, stage);
        }
        return StateTests.Having.value(predicate, fact.value());
    }

    private List<Statement> statementsIn(List<Word> words) {
        try {
            return Grammar.read(words, Origin.NOWHERE).resolve(cast.nouns);
        } catch (BadInput unread) {
            if (firstUnknown != null) {
                throw firstUnknown;
            }
            Problem problem = unread.problems().get(0);
            List<String> verbs = Stream.of(rungs, events, Set.of("choose", "believe", "signal"))
                    .flatMap(Set::stream)
                    .map(cast.nouns::plural)
                    .toList();
            throw new BadInput(
                    "\"" + text + "\" is not something that Motive can check",
                    words.stream()
                            .skip(1)
                            .flatMap(word -> Spelling.nearest(word.text(), verbs).stream())
                            .findFirst()
                            .map(verb -> "Did you mean " + verb + "?")
                            .orElse(problem.advice().endsWith("?") ? problem.advice() : Proposition.EXAMPLES));
        }
    }

    private String predicate(String name) {
        if (!isStated(name) && !stage.rulebook().mentions(name)) {
            Set<String> known = new TreeSet<>(Predicates.known());
            stage.state()
                    .entities()
                    .forEach(each -> known.addAll(each.ownFacts().keySet()));
            throw new BadInput(
                    "no rule or fact has the predicate " + name, Spelling.suggest(name, known, Proposition.EXAMPLES));
        }
        return name;
    }

    private boolean isStated(String predicate) {
        return Predicates.isKnown(predicate)
                || !stage.state().subjectsOf(predicate).isEmpty();
    }

    private static List<Word> wordsOf(String text) {
        return Word.sentencesIn(text, Origin.NOWHERE).get(0);
    }

    private static List<Word> joined(List<Word> first, List<Word> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

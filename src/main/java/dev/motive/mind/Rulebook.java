package dev.motive.mind;

import java.util.List;
import java.util.Set;

/** Compiled rules. Any number of threads and simulations may use one at once. */
public interface Rulebook {
    /** Those that are switched on, in the order in which they were written. */
    List<Rule> rules();

    /** By the number that its compiled code gives to {@link Scope#begin}. */
    Rule rule(int number);

    /**
     * Shows a batch to one step's rules. What they say is left on each owner.
     *
     * @return how many things their {@code from}s gave, which measures their work and is the same every time
     */
    long fire(Step step, List<? extends Owner> owners);

    /** Whether any rule would look at such an owner. If none would, none is made. */
    boolean reads(Step step, Class<? extends Owner> type);

    boolean handles(Step step, String verb);

    /** Whether a rule in any step names a verb. One that is for every verb names none. */
    boolean namesVerb(String verb);

    /** Whether any rule for a verb looks at an attempt's target. */
    boolean readsTarget(String verb);

    /** How far the furthest-reaching perception rule looks. */
    int range(Mind observer);

    /**
     * Where seeing goes by nothing but distance and the observer's facts, the {@linkplain Kinship#markOf mark} of those.
     * Otherwise 0.
     */
    long sightMark();

    /** How far the furthest-reaching rule could perceive part of an event. */
    int reach(Part part);

    /** Whether a rule gives this label. Any other name is a class or an id. */
    default boolean isLabel(String name) {
        return labelNumber(name) >= 0;
    }

    /** Labels are numbered from 0, so that a set of them is a few bits. Any other name gives -1. */
    int labelNumber(String name);

    /** Whether any rule quotes this word. */
    boolean mentions(String word);

    /** The verbs that a rule asks about with {@link Member#orderedTo}, in alphabetical order. */
    Set<String> goals();

    /** Every quoted word in the trait rules. Things that agree on these are alike to those rules. */
    Set<String> traitWords();
}

package dev.motive.rules;

import dev.motive.mind.Kinship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.EvalCondition;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.CompositeObjectSinkAdapter;
import org.drools.core.reteoo.CompositeObjectSinkAdapter.FieldIndex;
import org.drools.core.reteoo.CompositeObjectSinkAdapter.HashKey;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleSink;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectSource;
import org.drools.core.reteoo.RuleTerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * A node of Drools' alpha network, which tests one fact at a time, and all that is below it. Drools takes each fact
 * through the whole network. This takes a set of them through each node, which a processor predicts far better. A set
 * is the bits of a long. All of a step's sessions share its sieves.
 */
final class Sieve {
    /** The facts, and what is done with those that get through. */
    interface Batch {
        /** One for each bit. */
        InternalFactHandle[] handles();

        ValueResolver session();

        /** Null when there is nothing to gain by it. */
        @Nullable
        Kinship kinship();

        void match(Ending rule, long facts);

        /** The rest of the network takes over. */
        void handOn(ObjectSink sink, long facts);
    }

    /** A rule that has no other pattern. */
    record Ending(RuleTerminalNode node, List<EvalCondition> evals, LoopKeeper keeper) {}

    private record Tested(Mesh mesh, Sieve below) {}

    private final Tested[] tested;
    private final Ending[] rules;
    private final ObjectSink[] joins;
    /** Where several nodes compare one field with constants, Drools looks the value up. */
    private final FieldIndex[] hashedFields;

    private final Map<HashKey, Sieve> hashed = new HashMap<>();

    Sieve(ObjectSource node) {
        Map<HashKey, AlphaNode> byKey = Map.of();
        List<FieldIndex> fields = List.of();
        if (node.getObjectSinkPropagator() instanceof CompositeObjectSinkAdapter several
                && several.getHashedSinkMap() != null) {
            byKey = several.getHashedSinkMap();
            fields = several.getHashedFieldIndexes();
        }
        hashedFields = fields.stream().filter(FieldIndex::isHashed).toArray(FieldIndex[]::new);
        byKey.forEach((key, alpha) -> hashed.put(key, new Sieve(alpha)));
        Set<AlphaNode> lookedUp = Set.copyOf(byKey.values());
        List<Tested> alphas = new ArrayList<>();
        List<Ending> ends = new ArrayList<>();
        List<ObjectSink> others = new ArrayList<>();
        for (ObjectSink sink : node.getObjectSinkPropagator().getSinks()) {
            if (sink instanceof LeftInputAdapterNode input && joinsNothing(input)) {
                addEndings(input, List.of(), ends);
            } else if (!(sink instanceof AlphaNode alpha)) {
                others.add(sink);
            } else if (!lookedUp.contains(alpha)) {
                alphas.add(new Tested(new Mesh(alpha.getConstraint()), new Sieve(alpha)));
            }
        }
        tested = alphas.toArray(Tested[]::new);
        rules = ends.toArray(Ending[]::new);
        joins = others.toArray(ObjectSink[]::new);
    }

    private static boolean joinsNothing(LeftTupleSource node) {
        return Arrays.stream(node.getSinkPropagator().getSinks())
                .allMatch(sink -> sink instanceof RuleTerminalNode
                        || (sink instanceof EvalConditionNode eval && joinsNothing(eval)));
    }

    private static void addEndings(LeftTupleSource node, List<EvalCondition> evals, List<Ending> endings) {
        for (LeftTupleSink sink : node.getSinkPropagator().getSinks()) {
            if (sink instanceof EvalConditionNode eval) {
                addEndings(
                        eval,
                        Stream.concat(evals.stream(), Stream.of(eval.getCondition()))
                                .toList(),
                        endings);
            } else {
                endings.add(new Ending((RuleTerminalNode) sink, evals, new LoopKeeper()));
            }
        }
    }

    void sift(Batch batch, long facts) {
        for (FieldIndex field : hashedFields) {
            lookUp(field, batch, facts);
        }
        for (Tested next : tested) {
            sift(next.below, batch, next.mesh.passing(batch, facts));
        }
        for (Ending rule : rules) {
            batch.match(rule, facts);
        }
        for (ObjectSink join : joins) {
            batch.handOn(join, facts);
        }
    }

    /** Neighbours that have the very same value go on together. */
    @SuppressWarnings("ReferenceEquality")
    private void lookUp(FieldIndex field, Batch batch, long facts) {
        Sieve next = null;
        Object last = this;
        long alike = 0;
        for (long rest = facts; rest != 0; rest &= rest - 1) {
            Object fact = batch.handles()[Long.numberOfTrailingZeros(rest)].getObject();
            Object value = field.getFieldExtractor().getValue(null, fact);
            if (value != last) {
                sift(next, batch, alike);
                next = hashed.get(new HashKey(field, fact));
                last = value;
                alike = 0;
            }
            alike |= Long.lowestOneBit(rest);
        }
        sift(next, batch, alike);
    }

    private static void sift(@Nullable Sieve sieve, Batch batch, long facts) {
        if (sieve != null && facts != 0) {
            sieve.sift(batch, facts);
        }
    }
}

package dev.motive.rules;

import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.common.NetworkNode;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;

/**
 * Drools keeps all that a {@code from} gives, matched or not, in case an earlier match is changed or taken back. For two
 * {@code from}s that is every pair. Here facts are only ever inserted, so it is told not to, as it is for a query.
 */
final class Froms {
    private Froms() {}

    static void keepOnlyMatches(InternalKnowledgeBase base) {
        base.getRete().getObjectTypeNodes().forEach(Froms::keepOnlyMatchesAfter);
    }

    /** It stops at a group or a query, since those can take back a match of their own accord. */
    private static void keepOnlyMatchesAfter(NetworkNode node) {
        for (NetworkNode next : node.getSinks()) {
            switch (next.getType()) {
                case NodeTypeEnums.FromNode -> {
                    switchMemoryOff(next);
                    keepOnlyMatchesAfter(next);
                }
                case NodeTypeEnums.AlphaNode, NodeTypeEnums.LeftInputAdapterNode, NodeTypeEnums.EvalConditionNode ->
                    keepOnlyMatchesAfter(next);
                default -> {}
            }
        }
    }

    private static void switchMemoryOff(NetworkNode from) {
        try {
            FieldUtils.writeField(from, "tupleMemoryEnabled", false, true);
        } catch (IllegalAccessException closed) {
            throw new LinkageError("cannot change Drools' node for a from", closed);
        }
    }
}

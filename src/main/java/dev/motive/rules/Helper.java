package dev.motive.rules;

import org.drools.drl.ast.descr.BaseDescr;
import org.drools.util.StringUtils;

/** A function or a query. */
record Helper(String name, Passage passage, BaseDescr descr) {
    /** Drools compiles each function as a class of its own. */
    String className() {
        return StringUtils.ucFirst(name);
    }
}

package dev.motive.rules;

import org.drools.drl.ast.descr.BaseDescr;

/** A function or a query. */
record Helper(String name, Passage passage, BaseDescr descr) {}

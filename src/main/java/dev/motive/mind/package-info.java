/**
 * What rules see and say. A public method of an {@link dev.motive.mind.Owner}, a {@link dev.motive.mind.Proposal} or an
 * {@link dev.motive.mind.Effect} is part of the rule vocabulary, and docs/reference.md lists it. None of them changes
 * the world: they leave effects behind, which a {@link dev.motive.mind.Commit} applies.
 */
package dev.motive.mind;

/** Bounded breadth-first search. It knows nothing of boards, characters or puzzles. */
package dev.motive.search;

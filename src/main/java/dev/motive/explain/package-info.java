/** Why a rule did or did not fire, what fired, and what changed. Answers are records, and prose is printed from them. */
package dev.motive.explain;

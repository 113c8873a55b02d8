/** What people ask of a puzzle: its answer, why there is none, and why not some move. */
package dev.motive.puzzle;

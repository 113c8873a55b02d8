/** What the viewer shows of a puzzle: its pieces, its plan and the states that were searched. */
package dev.motive.server.puzzle;

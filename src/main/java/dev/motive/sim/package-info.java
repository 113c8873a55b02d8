/** The tick: who is shown to which rules, in what order, on how many threads. */
package dev.motive.sim;

/** Experiments: many runs of a world, over seeds and variations, and what was measured of them. */
package dev.motive.sweep;

/** A person playing a world, a line at a time, whether in a terminal, a scenario or the viewer. */
package dev.motive.play;

/** Facts, classes and their traits, places, and the index of what is where. */
package dev.motive.world;

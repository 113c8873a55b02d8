/** Turning other programs' maps into worlds. */
package dev.motive.format.maps;

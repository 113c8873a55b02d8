/** What the viewer shows of a board. */
package dev.motive.server.rooms;

/** What the viewer shows of a world of rooms. */
package dev.motive.server.rooms;

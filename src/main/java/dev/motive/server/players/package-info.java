/** Lets people into a shared game, by browser or telnet, and shows each only what their character perceives. */
package dev.motive.server.players;

/** The browser viewer's server. {@link dev.motive.server.Viewer} starts it, and a kind of world plugs in as a {@link dev.motive.server.View}. */
package dev.motive.server;

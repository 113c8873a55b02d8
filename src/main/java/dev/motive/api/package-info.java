/** What a program uses to load a world and run it. It begins at {@link dev.motive.api.Motive}. */
package dev.motive.api;

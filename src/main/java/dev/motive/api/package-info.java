/**
 * What a program uses to load a world and run it. It begins at {@link dev.motive.api.Motive}.
 *
 * <p>The public API is this package, less what is marked {@link dev.motive.api.Internal}, and the few types of other
 * packages that it returns or throws. Everything else serves Motive's own tools, and may change in any release.
 */
package dev.motive.api;

/** The public API over HTTP and WebSocket, as {@code docs/openapi.json} describes it. */
package dev.motive.server.host;

package dev.motive.server.players;

import java.net.InetAddress;
import java.util.List;

/** The way to one player's client. Nothing here waits for the client, and any thread may call it. */
interface Connection {
    /** A client that has this much still to read has stalled, and is cut off. */
    int MOST_UNREAD_BYTES = 1 << 20;

    /** Room for the longest line, in any alphabet. A client that sends more without a break is cut off. */
    int LONGEST_LINE_BYTES = 4096;

    /** How long a client has to read its farewell. */
    long PARTING_SECONDS = 5;

    InetAddress address();

    /** Whether it has a use for a {@link Glance}. */
    boolean draws();

    void send(List<Message> messages);

    /** After what has been sent. */
    void close();
}

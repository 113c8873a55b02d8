package dev.motive.server.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.apache.commons.net.telnet.EchoOptionHandler;
import org.apache.commons.net.telnet.InvalidTelnetOptionException;
import org.apache.commons.net.telnet.TelnetClient;
import org.apache.commons.net.telnet.TelnetOption;
import org.apache.commons.net.telnet.WindowSizeOptionHandler;

/** A player at a telnet client, which negotiates options as a real one does. What it reads has its colours taken out. */
final class Mud implements AutoCloseable {
    static final String PASSWORD = "correct horse";

    private static final int PATIENCE_MILLIS = 120_000;
    private static final String PROMPT = "\n> ";

    private final TelnetClient telnet = new TelnetClient();
    private final StringBuilder all = new StringBuilder();
    private final Reader screen;
    private int seen;

    Mud(int port) {
        try {
            telnet.addOptionHandler(new EchoOptionHandler(false, false, false, true));
            telnet.addOptionHandler(new WindowSizeOptionHandler(80, 24, true, false, true, false));
            telnet.setReaderThread(false);
            telnet.connect("127.0.0.1", port);
            telnet.setSoTimeout(PATIENCE_MILLIS);
        } catch (IOException | InvalidTelnetOptionException failure) {
            throw new IllegalStateException(failure);
        }
        screen = new InputStreamReader(telnet.getInputStream(), UTF_8);
        await(PROMPT);
    }

    /** It takes the first choice of each question. */
    Mud register(String name) {
        type(name);
        type(PASSWORD);
        for (String said = type(PASSWORD); !said.contains("you are "); ) {
            said = type("1");
        }
        return this;
    }

    String logIn(String name) {
        type(name);
        return type(PASSWORD);
    }

    /** All that comes up to the next prompt. */
    String type(String line) {
        return send(line).await(PROMPT);
    }

    Mud send(String line) {
        try {
            telnet.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
            telnet.getOutputStream().flush();
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Reads on until some text, and returns all that was read. */
    String await(String text) {
        while (!plain(all.substring(seen)).endsWith(text)) {
            if (!readOne()) {
                throw new AssertionError("closed before \"" + text + "\", after:\n" + all);
            }
        }
        String read = plain(all.substring(seen));
        seen = all.length();
        return read;
    }

    /** Reads until the server closes the connection. */
    String rest() {
        boolean isOpen = true;
        while (isOpen) {
            isOpen = readOne();
        }
        return plain(all.substring(seen));
    }

    private boolean readOne() {
        try {
            int next = screen.read();
            all.append(next < 0 || next == '\r' ? "" : String.valueOf((char) next));
            return next >= 0;
        } catch (IOException failure) {
            throw new AssertionError("nothing more came, after:\n" + all, failure);
        }
    }

    private static String plain(String text) {
        return text.replaceAll("\u001b\\[[\\d;]*m", "");
    }

    /** With its colours. */
    String everything() {
        return all.toString();
    }

    boolean hidesTyping() {
        return telnet.getRemoteOptionState(TelnetOption.ECHO);
    }

    @Override
    public void close() {
        try {
            telnet.disconnect();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

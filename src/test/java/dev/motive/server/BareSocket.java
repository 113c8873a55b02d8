package dev.motive.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;

/** For what the JDK's client will not do: send any Host, or leave its messages unread. */
public final class BareSocket extends Socket {
    public static final String UPGRADE = """
            Connection: Upgrade\r
            Upgrade: websocket\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            """;

    /** To the server that printed an address. */
    public BareSocket(String address) throws IOException {
        super(InetAddress.getLoopbackAddress(), URI.create(address).getPort());
        setSoTimeout(Link.PATIENCE_SECONDS * 1000);
    }

    /** Gives the status. */
    public int get(String path, String host, String headers) throws IOException {
        getOutputStream()
                .write(("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "\r\n").getBytes(US_ASCII));
        return Integer.parseInt(await("\r\n\r\n").split(" ", 3)[1]);
    }

    public BareSocket upgrade(String path) throws IOException {
        assertThat(get(path, "localhost", UPGRADE)).isEqualTo(101);
        return this;
    }

    /** A message of under 126 bytes, as one frame under a mask of zeros. */
    public void send(String message) throws IOException {
        getOutputStream().write(new byte[] {(byte) 0x81, (byte) (0x80 | message.length()), 0, 0, 0, 0});
        getOutputStream().write(message.getBytes(US_ASCII));
    }

    /** Reads up to the end of some text, and no further. */
    public String await(String ending) throws IOException {
        String read = "";
        while (!read.endsWith(ending)) {
            int next = getInputStream().read();
            assertThat(next).as("after " + read).isNotNegative();
            read += (char) next;
        }
        return read;
    }
}

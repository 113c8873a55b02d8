package dev.motive.server.players;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageDecoder;
import java.util.BitSet;
import java.util.List;

/** Takes telnet's commands out of what a client sends, and declines every option but echo (RFC 854). */
final class TelnetDecoder extends MessageToMessageDecoder<ByteBuf> {
    static final int IAC = 255;
    static final int WONT = 252;
    static final int WILL = 251;
    static final int GO_AHEAD = 249;
    static final int ECHO = 1;

    private static final int DONT = 254;
    private static final int DO = 253;
    private static final int BEGIN_SUBNEGOTIATION = 250;
    private static final int END_SUBNEGOTIATION = 240;

    /** Each is declined once, so that a client cannot have the server chatter. */
    private final BitSet declined = new BitSet();

    /** The command that is waiting for its next byte, or 0. */
    private int pending;

    private boolean inSubnegotiation;
    private boolean afterReturn;

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        ByteBuf text = Unpooled.buffer(bytes.readableBytes());
        while (bytes.isReadable()) {
            int next = bytes.readUnsignedByte();
            if (pending == IAC) {
                pending = next >= WILL && next <= DONT ? next : 0;
                inSubnegotiation = next == BEGIN_SUBNEGOTIATION || (inSubnegotiation && next != END_SUBNEGOTIATION);
            } else if (pending != 0) {
                decline(context, next);
                pending = 0;
            } else if (next == IAC) {
                pending = IAC;
            } else if (!inSubnegotiation) {
                // Clients end a line with CR LF, CR NUL, or either letter alone.
                if (!afterReturn || (next != '\n' && next != 0)) {
                    text.writeByte(next == '\r' ? '\n' : next);
                }
                afterReturn = next == '\r';
            }
        }
        out.add(text);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
    private void decline(ChannelHandlerContext context, int option) {
        int request = 2 * option + (pending == WILL ? 1 : 0);
        if ((pending == WILL || (pending == DO && option != ECHO)) && !declined.get(request)) {
            declined.set(request);
            context.writeAndFlush(command(pending == WILL ? DONT : WONT).writeByte(option));
        }
    }

    static ByteBuf command(int code) {
        return Unpooled.buffer(3).writeByte(IAC).writeByte(code);
    }
}

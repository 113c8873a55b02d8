package dev.motive.format.maps;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.motive.input.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * A rectangle of tiles: a whole layer or, in an infinite map, a piece of one. It is decoded a row at a time, and never
 * past the size that it declares.
 */
record Chunk(Element layer, Element data, long left, long top, int width, int height) {
    interface Visitor {
        void tile(long x, long y, int gid);
    }

    /** The top four bits say how a tile is flipped. */
    private static final int ID_BITS = 0x0FFFFFFF;

    static int gidOf(long stored) {
        return (int) stored & ID_BITS;
    }

    /** Of each that is not empty. */
    void forEachTile(Visitor visitor) {
        switch (layer.text("encoding", "csv")) {
            case "csv" -> readNumbers(visitor);
            case "base64" -> readBytes(visitor);
            default -> throw unsupported("encoding", "csv or base64");
        }
    }

    private void readNumbers(Visitor visitor) {
        StringTokenizer numbers = new StringTokenizer(data.text("data"), ", \t\n");
        for (int at = 0; at < width * height; at++) {
            if (!numbers.hasMoreTokens()) {
                throw wrongSize("fewer");
            }
            String number = numbers.nextToken();
            try {
                visit(at % width, at / width, Integer.parseUnsignedInt(Strings.CS.removeEnd(number, ".0")), visitor);
            } catch (NumberFormatException notOne) {
                throw damaged("\"" + StringUtils.abbreviate(number, 20) + "\" is not the number of a tile");
            }
        }
        if (numbers.hasMoreTokens()) {
            throw wrongSize("more");
        }
    }

    private void readBytes(Visitor visitor) {
        ByteBuffer row = ByteBuffer.allocate(width * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream bytes = open()) {
            for (int y = 0; y < height; y++) {
                if (bytes.readNBytes(row.array(), 0, row.capacity()) < row.capacity()) {
                    throw wrongSize("fewer");
                }
                for (int x = 0; x < width; x++) {
                    visit(x, y, row.getInt(x * Integer.BYTES), visitor);
                }
            }
            if (bytes.read() >= 0) {
                throw wrongSize("more");
            }
        } catch (IOException failure) {
            throw damaged("its " + layer.text("compression") + " data cannot be unpacked");
        }
    }

    private InputStream open() throws IOException {
        InputStream packed;
        try {
            packed = new ByteArrayInputStream(
                    Base64.getDecoder().decode(StringUtils.deleteWhitespace(data.text("data"))));
        } catch (IllegalArgumentException notBase64) {
            throw damaged("its data is not base64");
        }
        return switch (layer.text("compression")) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> new ZstdInputStreamNoFinalizer(packed);
            default -> throw unsupported("compression", "gzip, zlib or zstd");
        };
    }

    private void visit(int x, int y, int stored, Visitor visitor) {
        if (gidOf(stored) != 0) {
            visitor.tile(left + x, top + y, gidOf(stored));
        }
    }

    private BadInput wrongSize(String comparison) {
        return damaged("it holds " + comparison + " tiles than its " + width + " by " + height);
    }

    private BadInput damaged(String how) {
        return data.refusal(
                "the layer \"" + layer.text("name") + "\" is damaged: " + how, "Save the map again from Tiled.");
    }

    private BadInput unsupported(String what, String supported) {
        return layer.refusal(
                "the " + what + " " + layer.text(what) + " is not supported", "Save the map with " + supported + ".");
    }
}

package dev.motive.history;

import dev.motive.input.BadInput;
import dev.motive.language.Reply;
import dev.motive.world.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A point from which a run can be played on, packed small. */
public final class Keyframe {
    /** The state, and the replies that the next tick's frame will show. */
    public record Content(Snapshot state, List<Reply> replies) {}

    private final int tick;
    private final int inputs;
    private final byte[] packed;

    Keyframe(int tick, int inputs, byte[] packed) {
        this.tick = tick;
        this.inputs = inputs;
        this.packed = packed;
    }

    static Keyframe of(Content content, int inputs) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Json.MAPPER.writeValue(new GZIPOutputStream(bytes), content);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Keyframe(content.state().tick(), inputs, bytes.toByteArray());
    }

    /** The last tick that had run. */
    public int tick() {
        return tick;
    }

    /** How many inputs had been taken. */
    public int inputs() {
        return inputs;
    }

    byte[] packed() {
        return packed;
    }

    public Content content() {
        try {
            return Json.MAPPER.readValue(new GZIPInputStream(new ByteArrayInputStream(packed)), Content.class);
        } catch (IOException unreadable) {
            throw new BadInput(
                    "the recording is damaged: its snapshot of tick " + tick + " cannot be read",
                    "Use another copy, or record the run again.");
        }
    }
}

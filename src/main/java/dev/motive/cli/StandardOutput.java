package dev.motive.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the failure that a PrintWriter swallows, so that a file cut short by a full disk is not taken for whole. */
final class StandardOutput extends FileOutputStream {
    private volatile @Nullable IOException failure;

    StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        try {
            super.write(bytes, start, length);
        } catch (IOException unwritten) {
            failure = unwritten;
            throw unwritten;
        }
    }

    /** Why some of it was lost. A pipe whose reader has had enough loses nothing. */
    Optional<String> loss() {
        return Optional.ofNullable(failure).filter(any -> isFile()).map(IOException::getMessage);
    }

    /** A pipe has no position. */
    private boolean isFile() {
        try {
            return getChannel().position() >= 0;
        } catch (IOException pipe) {
            return false;
        }
    }
}

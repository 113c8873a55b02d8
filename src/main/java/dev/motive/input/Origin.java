package dev.motive.input;

/** Where something was written. Line 0 stands for the file as a whole. */
public record Origin(String file, int line) {
    public static final Origin NOWHERE = new Origin("", 0);

    public Origin atLine(int other) {
        return new Origin(file, other);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}

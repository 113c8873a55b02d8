package dev.motive.input;

/** One thing wrong with the input: where, what, and what to do about it. */
public record Problem(boolean isError, Origin origin, String message, String advice) {
    public String severity() {
        return isError ? "error" : "warning";
    }

    @Override
    public String toString() {
        String place = origin.file().isEmpty() ? "" : origin + ": ";
        return place + severity() + ": " + message + (advice.isEmpty() ? "" : "\n    " + advice);
    }
}

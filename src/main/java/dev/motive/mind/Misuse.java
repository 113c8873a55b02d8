package dev.motive.mind;

/** A rule asked for something that makes no sense. The message is written for its designer. */
public final class Misuse extends RuntimeException {
    Misuse(String message) {
        super(message);
    }
}

package dev.motive.language.commands;

/** Bounds the work of reading one command, in looks at one thing's words. A tangled line could otherwise take minutes. */
final class Effort {
    static final int OF_A_WORD = 10;
    static final int OF_A_CHECK = 40;

    /** Unwinds the parser. */
    static final class Exhausted extends RuntimeException {
        private Exhausted() {
            super(null, null, false, false);
        }
    }

    private long left;

    /** In a shared game everyone else is waiting. */
    Effort(boolean isShared) {
        left = isShared ? 150_000 : 20_000_000;
    }

    void spend(long amount) {
        left -= amount;
        if (left < 0) {
            throw new Exhausted();
        }
    }
}

package dev.motive.rules;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * The {@link Loop} of one constraint or consequence. The JIT inlines a call only where it always reaches the same
 * code, so one that has been busy is given a copy of the loop's class to itself. Threads may race to count and copy.
 */
final class LoopKeeper {
    /** Fewer facts than this would not repay compiling the copy. */
    private static final int BUSY = 100_000;

    private static final Loop SHARED = new Loop.Plain();

    private Loop loop = SHARED;
    private int met;

    Loop loopFor(long facts) {
        if (met < BUSY && (met += Long.bitCount(facts)) >= BUSY) {
            loop = copy();
        }
        return loop;
    }

    private static Loop copy() {
        try (InputStream code = Objects.requireNonNull(Loop.class.getResourceAsStream("Loop$Plain.class"))) {
            Class<?> copied = MethodHandles.lookup()
                    .defineHiddenClass(code.readAllBytes(), true)
                    .lookupClass();
            return (Loop) copied.getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException broken) {
            throw new LinkageError("cannot copy " + Loop.Plain.class, broken);
        }
    }
}

package dev.motive.server;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.mind.RuleFailure;
import java.util.List;
import java.util.concurrent.CompletionException;

/** Puts into words whatever has gone wrong, since a server goes on after it. */
public final class Failures {
    private Failures() {}

    /** A fault of Motive's own is also printed, with its stack. */
    public static List<Problem> problemsOf(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return problemsOf(failure.getCause());
        }
        if (failure instanceof BadInput bad) {
            return bad.problems();
        }
        if (failure instanceof RuleFailure broken) {
            return List.of(broken.problem());
        }
        if (failure instanceof OutOfMemoryError) {
            return only("Java ran out of memory", "Start again, or give it more, as with MOTIVE_JAVA_OPTS=-Xmx8g.");
        }
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
        return only("Motive itself failed: " + failure, "Its terminal has more.");
    }

    private static List<Problem> only(String message, String advice) {
        return List.of(new Problem(true, Origin.NOWHERE, message, advice));
    }
}

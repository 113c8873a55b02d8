package dev.motive.cli;

import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, if that is a terminal. It appears once the work has been silent for a second. */
final class Progress implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** Asked only when a bar is due, since finding out starts a process. */
    private static final class StandardError {
        static final boolean IS_TERMINAL =
                TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                        .anyMatch(provider -> provider.isSystemStream(SystemStream.Error));
    }

    private final String unit;
    private final long total;
    private final boolean wanted;
    private long quietSince = System.nanoTime();
    private @Nullable ProgressBar bar;

    Progress(String unit, long total, boolean wanted) {
        this.unit = unit;
        this.total = total;
        this.wanted = wanted;
    }

    void reach(long done) {
        if (bar != null) {
            bar.stepTo(done);
        } else if (wanted
                && done < total
                && System.nanoTime() - quietSince > PATIENCE.toNanos()
                && StandardError.IS_TERMINAL) {
            bar = new ProgressBarBuilder()
                    .setTaskName(unit)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(500)
                    .clearDisplayOnFinish()
                    .build();
        }
    }

    /** Makes way for other output. */
    void hide() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
        quietSince = System.nanoTime();
    }

    @Override
    public void close() {
        hide();
    }
}

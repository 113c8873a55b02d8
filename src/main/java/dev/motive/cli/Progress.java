package dev.motive.cli;

import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, which appears once the work has been silent for a second. */
final class Progress implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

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
        } else if (wanted && System.nanoTime() - quietSince > PATIENCE.toNanos()) {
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

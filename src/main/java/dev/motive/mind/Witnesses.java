package dev.motive.mind;

import dev.motive.world.Entity;
import java.util.List;

/** Two that watch together. */
record Witnesses(Witness one, Witness other) implements Witness {
    @Override
    public void shown(Step step, List<? extends Owner> owners, long nanos) {
        one.shown(step, owners, nanos);
        other.shown(step, owners, nanos);
    }

    @Override
    public void fired(Firing firing, long nanos) {
        one.fired(firing, nanos);
        other.fired(firing, nanos);
    }

    @Override
    public void spent(Rule rule, long nanos) {
        one.spent(rule, nanos);
        other.spent(rule, nanos);
    }

    @Override
    public void decided(Decision decision) {
        one.decided(decision);
        other.decided(decision);
    }

    @Override
    public void told(Stage stage, Occurrence event, List<Sensation> offered, List<Account> accounts) {
        one.told(stage, event, offered, accounts);
        other.told(stage, event, offered, accounts);
    }

    @Override
    public void made(Firing firing, Entity subject) {
        one.made(firing, subject);
        other.made(firing, subject);
    }

    @Override
    public void committed() {
        one.committed();
        other.committed();
    }
}

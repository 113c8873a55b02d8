package dev.motive.mind;

/** Something happened. Rules are shown it once, whoever receives it. */
public final class Event extends News {
    Event(Stage stage, Occurrence occurrence) {
        super(stage, occurrence);
    }

    @Override
    public String toString() {
        return "the " + type() + " event from " + occurrence.actor();
    }
}

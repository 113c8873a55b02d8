package dev.motive.mind;

/** The part of a tick in which a rule runs. */
public enum Step {
    TRAITS("traits"),
    PERCEIVE("perceive"),
    APPRAISE("appraise"),
    DECIDE("decide"),
    CHECK("check"),
    CARRY_OUT("carryOut"),
    REPORT("report"),
    REFUSED("refused"),
    SETTLE("settle"),
    START("start"),
    POSE("pose"),
    OFFER("offer"),
    JUDGE("judge"),
    RELAX("relax");

    private final String word;

    Step(String word) {
        this.word = word;
    }

    /** As an annotation spells it. */
    public String word() {
        return word;
    }

    /** Whether its rules are about the imagined states of a puzzle. */
    public boolean isPuzzle() {
        return this == POSE || this == OFFER || this == JUDGE || this == RELAX;
    }

    /** Whether its rules are about attempts. */
    public boolean isAction() {
        return this == CHECK || this == CARRY_OUT || this == REPORT || this == REFUSED;
    }
}

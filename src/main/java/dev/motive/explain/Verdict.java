package dev.motive.explain;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What became of a rule, the best first. */
public enum Verdict {
    /** It matched, and had its effect. */
    CHOSEN,

    /** It matched, and another rule's proposal won or a narrower rule applied. */
    OUTRANKED,

    /** A condition failed, it was shown nothing, or its proposal came to nothing. */
    UNMATCHED;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

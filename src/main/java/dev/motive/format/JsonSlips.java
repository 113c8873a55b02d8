package dev.motive.format;

import com.fasterxml.jackson.core.JsonProcessingException;

/** Puts Jackson's complaints in a user's terms. */
public final class JsonSlips {
    private JsonSlips() {}

    public static String describe(JsonProcessingException invalid) {
        String column = invalid.getLocation() == null
                ? ""
                : " at column " + invalid.getLocation().getColumnNr();
        String reason = invalid.getOriginalMessage()
                .replaceFirst(", from `[^`]*`", "")
                .replaceFirst("(?s)\\s*(\\(start marker|\\(not recognized|\\(bound as|: expected close).*", "");
        return "this is not JSON" + column + ": " + reason;
    }
}

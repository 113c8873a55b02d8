package dev.motive.history;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.world.Value;

/** Records are stored by their components' names, so renaming one changes {@link RecordingFile#FORMAT}. */
final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .addMixIn(Value.class, AsText.class)
            .build();

    private abstract static class AsText {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static Value of(String text) {
            return Value.of(text);
        }

        @JsonValue
        abstract String text();
    }

    private Json() {}
}

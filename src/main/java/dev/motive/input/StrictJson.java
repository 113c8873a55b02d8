package dev.motive.input;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** JSON that another program has sent. A field that is unknown, repeated or of the wrong sort is refused by its path. */
public final class StrictJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SKIP))
            .defaultPropertyInclusion(JsonInclude.Value.construct(Include.NON_EMPTY, Include.ALWAYS))
            .build();

    private StrictJson() {}

    /** No text at all is read as an object with no fields. */
    public static <T> T read(String text, Class<T> type) {
        String json = text.startsWith("\uFEFF") ? text.substring(1) : text;
        try {
            T value = MAPPER.readValue(json.isBlank() ? "{}" : json, type);
            if (value == null) {
                throw new BadInput("the JSON must be an object, and not null", "");
            }
            return value;
        } catch (UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            String all = known.isEmpty() ? "Leave it out." : "The fields are " + String.join(", ", known) + ".";
            throw new BadInput(
                    pathOf(unknown), "there is no such field", Spelling.suggest(unknown.getPropertyName(), known, all));
        } catch (MismatchedInputException wrong) {
            throw new BadInput(pathOf(wrong), "this must be " + sortOf(wrong.getTargetType()), "");
        } catch (JsonProcessingException broken) {
            JsonLocation at = broken.getLocation();
            throw new BadInput(
                    "the JSON cannot be read"
                            + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()) + ": "
                            + broken.getOriginalMessage().replaceFirst("(?s) \\((start marker|for|\\d+, from) .*", ""),
                    "");
        }
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Origin pathOf(JsonMappingException failure) {
        return new Origin(
                failure.getPath().stream()
                        .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
                        .collect(Collectors.joining(".")),
                0);
    }

    private static String sortOf(@Nullable Class<?> type) {
        Map<Class<?>, String> sorts = Map.of(
                String.class, "text",
                Boolean.class, "true or false",
                Double.class, "a number",
                Integer.class, "a whole number",
                Long.class, "a whole number");
        return type != null && List.class.isAssignableFrom(type)
                ? "a list"
                : sorts.getOrDefault(type == null ? Object.class : ClassUtils.primitiveToWrapper(type), "one object");
    }
}

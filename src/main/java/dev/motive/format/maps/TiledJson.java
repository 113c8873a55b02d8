package dev.motive.format.maps;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.motive.format.JsonSlips;
import dev.motive.input.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads Tiled's JSON into {@link Element}s, which keep their lines. */
final class TiledJson {
    /** A layer's tiles may be one string, which only the size of the file limits. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private TiledJson() {}

    static void read(String text, Element root) {
        try (JsonParser parser = JSON.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw root.refusal("this is not a file of Tiled's", "Check the path that the map gives.");
            }
            readFields(parser, root);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more after the last }");
            }
        } catch (JsonProcessingException invalid) {
            throw new BadInput(
                    root.origin.atLine(
                            invalid.getLocation() == null
                                    ? 0
                                    : invalid.getLocation().getLineNr()),
                    JsonSlips.describe(invalid),
                    "Save it again from Tiled.");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void readFields(JsonParser parser, Element element) throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT) {
                Element part = readPart(parser, name, element);
                if ((name.equals("properties") || name.equals("tileproperties"))
                        && !(part.values.isEmpty() && part.parts.isEmpty())) {
                    throw part.refusal(
                            "properties in the JSON of Tiled before 1.2 are not supported",
                            "Open the map in a later Tiled, and save it again.");
                }
            } else if (token == JsonToken.START_ARRAY) {
                readList(parser, name, element);
            } else if (token != JsonToken.VALUE_NULL) {
                element.values.put(name, parser.getText());
            }
        }
    }

    private static Element readPart(JsonParser parser, String name, Element whole) throws IOException {
        Element part = whole.add(name, parser.currentTokenLocation().getLineNr());
        readFields(parser, part);
        return part;
    }

    private static void readList(JsonParser parser, String name, Element element) throws IOException {
        StringBuilder items = new StringBuilder();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT) {
                readPart(parser, name, element).isListed = true;
            } else {
                items.append(items.isEmpty() ? "" : ",").append(parser.getText());
                parser.skipChildren();
            }
        }
        if (!items.isEmpty()) {
            element.values.put(name, items.toString());
        }
    }
}

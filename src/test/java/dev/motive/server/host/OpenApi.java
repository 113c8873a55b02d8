package dev.motive.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import java.net.http.HttpResponse;
import java.util.Locale;

/** Holds what is sent and answered to the description. */
final class OpenApi {
    static final JsonNode DESCRIPTION =
            json(TextFile.read(Shipped.path("docs/openapi.json")).text());

    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final String SCHEMA = "/content/application~1json/schema";

    private OpenApi() {}

    static JsonNode json(String text) {
        try {
            return HttpCalls.JSON.readTree(text);
        } catch (JsonProcessingException unreadable) {
            throw new AssertionError(text, unreadable);
        }
    }

    static void checkRequest(String call, String body) {
        check("/paths/~1api~1" + call + "/post/requestBody" + SCHEMA, json(body));
    }

    static JsonNode checked(HttpResponse<String> response) {
        String operation = response.uri().getPath().replace("/", "~1") + "/"
                + response.request().method().toLowerCase(Locale.ROOT);
        String where = response.statusCode() == 200
                ? "/paths/" + operation + "/responses/200"
                : "/components/responses/Refusal";
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/json");
        return check(where + SCHEMA, json(response.body()));
    }

    private static JsonNode check(String pointer, JsonNode value) {
        ObjectNode schema = DESCRIPTION.at(pointer).deepCopy();
        schema.set("components", DESCRIPTION.get("components"));
        assertThat(SCHEMAS.getSchema(schema).validate(value))
                .as(value.toString())
                .isEmpty();
        return value;
    }
}

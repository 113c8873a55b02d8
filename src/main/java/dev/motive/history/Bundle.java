package dev.motive.history;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Editions, packed to be sent to another machine.
 *
 * @param manifests one for each, which changes whenever any of its files does
 */
public record Bundle(List<String> manifests, Map<String, String> texts) implements Serializable {
    public static Bundle of(List<Edition> editions) {
        Bundle bundle = new Bundle(new ArrayList<>(), new HashMap<>());
        try {
            for (Edition edition : editions) {
                bundle.manifests.add(Json.MAPPER.writeValueAsString(Manifest.of(edition, bundle.texts)));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bundle;
    }

    public List<Edition> editions() {
        Manifest.Reader reader = new Manifest.Reader(texts);
        List<Edition> editions = new ArrayList<>();
        try {
            for (String manifest : manifests) {
                editions.add(reader.read(manifest));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return editions;
    }
}

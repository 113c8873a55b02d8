package dev.motive.format.maps;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.motive.input.BadInput;
import java.io.StringReader;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads TMX, TSX and TX files into {@link Element}s, under the names that Tiled's JSON has for each. */
final class TiledXml {
    /** By the tag that it is within, and its own. Whatever is not here has no bearing on a world. */
    private static final Map<String, String> PARTS = Map.of(
            "map tileset", "tilesets",
            "template tileset", "tileset",
            "template object", "object",
            "tileset tile", "tiles",
            "tile objectgroup", "objectgroup",
            "objectgroup object", "objects",
            "data chunk", "chunks",
            "properties property", "properties",
            "property item", "value",
            "item item", "value");

    private static final Map<String, String> LAYERS =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    private final XMLStreamReader xml;

    private TiledXml(XMLStreamReader xml) {
        this.xml = xml;
    }

    static void read(String text, Element root) {
        // Old maps name a DTD on the web. It is passed over, and so no entity is ever declared or fetched.
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // From Java 24, each &quot; counts toward bounds that are meant for declared entities.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        String markup = text.stripLeading();
        int linesAbove = (int) text.chars()
                .limit(text.length() - (long) markup.length())
                .filter(c -> c == '\n')
                .count();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(markup));
            while (xml.hasNext()) {
                if (xml.next() == START_ELEMENT) {
                    root.values.put("type", xml.getLocalName());
                    new TiledXml(xml).readInto(root);
                }
            }
        } catch (XMLStreamException invalid) {
            throw new BadInput(
                    root.origin.atLine(
                            invalid.getLocation() == null
                                    ? 0
                                    : linesAbove + invalid.getLocation().getLineNumber()),
                    "this is not XML that Motive can read: "
                            + String.valueOf(invalid.getMessage()).replaceFirst("(?s).*?Message: ", ""),
                    "Save it again from Tiled.");
        }
    }

    private void readInto(Element element) throws XMLStreamException {
        String tag = xml.getLocalName();
        for (int at = 0; at < xml.getAttributeCount(); at++) {
            element.values.put(xml.getAttributeLocalName(at), xml.getAttributeValue(at));
        }
        boolean holdsTiles = tag.equals("data") || tag.equals("chunk");
        StringBuilder text = new StringBuilder();
        for (int event = xml.next(); event != END_ELEMENT; event = xml.next()) {
            if (event == START_ELEMENT && holdsTiles && xml.getLocalName().equals("tile")) {
                text.append(Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0"))
                        .append(',');
                skip();
            } else if (event == START_ELEMENT) {
                readChild(tag, xml.getLocalName(), element);
            } else if (xml.isCharacters()) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        if (holdsTiles || tag.equals("property") || tag.equals("item")) {
            element.values.putIfAbsent(
                    holdsTiles ? "data" : "value", text.toString().strip());
        }
    }

    private void readChild(String within, String tag, Element element) throws XMLStreamException {
        int line = xml.getLocation().getLineNumber();
        String part = PARTS.get(within + " " + tag);
        if (part != null) {
            readInto(element.add(part, line));
        } else if (LAYERS.containsKey(tag)) {
            Element layer = element.add("layers", line);
            readInto(layer);
            layer.values.put("type", Objects.requireNonNull(LAYERS.get(tag)));
        } else if (!tag.equals(within)
                && (tag.equals("properties") ? !within.equals("data") : tag.equals("data") && within.equals("layer"))) {
            readInto(element);
        } else {
            if (within.equals("object")) {
                readShape(tag, element, line);
            }
            skip();
        }
    }

    private void readShape(String shape, Element object, int line) {
        String points = xml.getAttributeValue(null, "points");
        if (points == null) {
            object.values.put(shape, "true");
            return;
        }
        for (String pair : points.strip().split("\\s+", -1)) {
            Element point = object.add(shape, line);
            String[] halves = pair.split(",", 2);
            if (halves.length < 2) {
                throw point.refusal("\"" + pair + "\" is not a point", "A point reads x,y.");
            }
            point.values.putAll(Map.of("x", halves[0], "y", halves[1]));
        }
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
        }
    }
}

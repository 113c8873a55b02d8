package dev.motive.format.maps;

import dev.motive.input.Origin;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object on a Tiled map, with what it takes from its template and its tile. Positions are in cells, from 0. */
final class MapObject {
    private static final List<String> SHAPES = List.of("polyline", "polygon", "ellipse", "capsule", "point", "text");

    /** An object as a file has it, and the tiles that it can name there. */
    record Written(Element element, Tilesets tilesets) {}

    final Origin origin;
    final String id;
    final String name;

    /** Its name, as Motive would write it. */
    final String plainName;

    final String className;
    final Map<String, List<Property>> properties = new LinkedHashMap<>();

    /** Its tile's traits, under its own properties. */
    final Map<String, List<Property>> traits = new LinkedHashMap<>();

    /** The corners of a polyline or a polygon. Anything else has only the point where it stands. */
    final List<Point2D> points = new ArrayList<>();

    /** What it covers. A point or a polyline covers nothing. */
    final Shape area;

    private final String shape;

    /** Its own word comes first in {@code layers}, and then its template's. */
    MapObject(List<Written> layers, Grid grid, Point2D offset) {
        Element own = layers.get(0).element;
        origin = own.origin;
        id = own.text("id").strip();
        name = first(layers, "name").element.text("name").strip();
        plainName = Property.plain(name);
        Written tiled = first(layers, "gid");
        int gid = tiled.element.has("gid") ? Chunk.gidOf(tiled.element.whole("gid")) : 0;
        Tilesets.Tile tile = gid == 0 ? null : tiled.tilesets.tile(gid, own);
        String named = first(layers, "class", "type").element.className();
        className = Property.plain(named.isEmpty() && tile != null ? tile.className() : named);
        if (tile != null) {
            properties.putAll(tile.properties());
            traits.putAll(tile.traits());
        }
        for (int at = layers.size() - 1; at >= 0; at--) {
            properties.putAll(Property.allOf(layers.get(at).element));
        }
        traits.putAll(properties);

        Element shaped = first(layers, SHAPES.toArray(String[]::new)).element;
        shape = SHAPES.stream()
                .filter(each -> hasShape(shaped, each))
                .findFirst()
                .orElse("rectangle");
        double width = number(layers, "width", tile == null ? 0 : tile.tileset().number("tilewidth", grid.tileWidth()));
        double height =
                number(layers, "height", tile == null ? 0 : tile.tileset().number("tileheight", grid.tileHeight()));
        Rectangle2D box = new Rectangle2D.Double(0, 0, width, height);
        Point2D stand = new Point2D.Double(width / 2, height / 2);
        if (tile != null) {
            Point2D corner = cornerOf(tile.tileset().text("objectalignment", "unspecified"), box, grid);
            box.setRect(corner.getX(), corner.getY(), width, height);
            // A picture that is taller than a tile stands on its lowest one.
            stand.setLocation(box.getCenterX(), box.getMaxY() - Math.min(height, grid.tileHeight()) / 2);
        }

        AffineTransform toCells = AffineTransform.getTranslateInstance(offset.getX(), offset.getY());
        toCells.concatenate(grid.fromObjects());
        toCells.translate(own.number("x", 0), own.number("y", 0));
        toCells.concatenate(turned(number(layers, "rotation", 0), grid, tile != null));
        shaped.all(shape).stream()
                .filter(corner -> isPath())
                .forEach(corner -> points.add(
                        toCells.transform(new Point2D.Double(corner.number("x", 0), corner.number("y", 0)), null)));
        if (points.isEmpty()) {
            points.add(toCells.transform(stand, null));
        }
        boolean upright = tile != null && grid.isometric();
        area = isPath() || upright
                ? enclosed(shape.equals("polygon") ? points : List.of())
                : toCells.createTransformedShape(outline(shape, box));
    }

    private static boolean hasShape(Element element, String shape) {
        return element.is(shape) || !element.all(shape).isEmpty();
    }

    private static Written first(List<Written> layers, String... names) {
        for (Written layer : layers) {
            for (String name : names) {
                if (layer.element.has(name)) {
                    return layer;
                }
            }
        }
        return layers.get(0);
    }

    private static double number(List<Written> layers, String name, double otherwise) {
        return first(layers, name).element.number(name, otherwise);
    }

    /** Where the top left of a tile's picture is, from the object's position. */
    private static Point2D cornerOf(String alignment, Rectangle2D size, Grid grid) {
        String anchor = !alignment.equals("unspecified") ? alignment : grid.isometric() ? "bottom" : "bottomleft";
        double across = anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? 1 : 0.5;
        double down = anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? 1 : 0.5;
        return new Point2D.Double(-across * size.getWidth(), -down * size.getHeight());
    }

    /** Tiled turns an object on the screen, and that is also where a tile's picture is measured. */
    private static AffineTransform turned(double degrees, Grid grid, boolean isPicture) {
        AffineTransform turn = AffineTransform.getRotateInstance(Math.toRadians(degrees));
        if (grid.isometric()) {
            double slope = grid.tileHeight() / grid.tileWidth();
            turn.preConcatenate(new AffineTransform(slope, -slope, 1, 1, 0, 0));
            if (!isPicture) {
                turn.concatenate(new AffineTransform(0.5 / slope, 0.5, -0.5 / slope, 0.5, 0, 0));
            }
        }
        return turn;
    }

    private static Shape outline(String shape, Rectangle2D box) {
        double across = Math.min(box.getWidth(), box.getHeight());
        return switch (shape) {
            case "ellipse" -> new Ellipse2D.Double(0, 0, box.getWidth(), box.getHeight());
            case "capsule" -> new RoundRectangle2D.Double(0, 0, box.getWidth(), box.getHeight(), across, across);
            default -> box;
        };
    }

    private static Shape enclosed(List<Point2D> corners) {
        Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        corners.stream().limit(1).forEach(corner -> outline.moveTo(corner.getX(), corner.getY()));
        corners.stream().skip(1).forEach(corner -> outline.lineTo(corner.getX(), corner.getY()));
        return outline;
    }

    boolean isPath() {
        return shape.startsWith("poly");
    }

    boolean isPolyline() {
        return shape.equals("polyline");
    }

    /** A label on the map, for people. */
    boolean isNote() {
        return shape.equals("text") && className.isEmpty();
    }

    boolean isNameless() {
        return className.isEmpty() && plainName.isEmpty();
    }

    /** For a message. */
    @Override
    public String toString() {
        return name.isEmpty()
                ? "the " + (className.isEmpty() ? shape : className) + " with the id " + id
                : "\"" + name + "\"";
    }
}

package dev.motive.format.maps;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;

/** How a map's pixels lie over its cells. */
record Grid(double tileWidth, double tileHeight, boolean isometric) {
    static Grid of(Element map) {
        String orientation = map.text("orientation", "orthogonal");
        if (!orientation.matches("orthogonal|isometric")) {
            throw map.refusal(
                    "a map that is " + orientation + " is not supported",
                    "A board is a square grid, so the map must be orthogonal or isometric.");
        }
        Grid grid = new Grid(
                (double) map.whole("tilewidth"), (double) map.whole("tileheight"), orientation.equals("isometric"));
        if (grid.tileWidth < 1 || grid.tileHeight < 1) {
            throw map.refusal("the map's tiles have no size", "Give it a tilewidth and a tileheight.");
        }
        return grid;
    }

    /** A distance on the screen, such as a layer's offset, in cells. */
    Point2D fromScreen(double right, double down) {
        double across = right / tileWidth;
        double along = down / tileHeight;
        return isometric ? new Point2D.Double(along + across, along - across) : new Point2D.Double(across, along);
    }

    /** From an object's coordinates to cells. In an isometric map they run along the grid, in heights of a tile. */
    AffineTransform fromObjects() {
        return AffineTransform.getScaleInstance(1 / (isometric ? tileHeight : tileWidth), 1 / tileHeight);
    }
}

package dev.motive.format.maps;

import dev.motive.input.BadInput;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds the cells that tiles and shapes cover. */
final class Cover {
    /** Four times the largest board, so that vast shapes laid over one another are refused and not waited for. */
    private static final long MOST_WORK = 1L << 28;

    private final TiledMap map;
    private long work;

    Cover(TiledMap map) {
        this.map = map;
    }

    void addTiles(TiledMap.Layer layer, IntPredicate wanted, BitSet cells) {
        layer.chunks()
                .forEach(chunk -> chunk.forEachTile((x, y, gid) -> {
                    if (wanted.test(gid)) {
                        add(map.indexOf(x, y), cells);
                    }
                }));
    }

    /** The cells whose centres it holds. What is too thin to hold any has those along it. */
    void addShape(MapObject object, BitSet cells) {
        Rectangle2D box = object.area.getBounds2D();
        if (!box.isEmpty() && addWhere(box, object, (x, y) -> object.area.contains(x + 0.5, y + 0.5), cells)) {
            return;
        }
        List<Point2D> line = new ArrayList<>(object.points);
        if (!box.isEmpty() && !object.isPath()) {
            double along = Math.abs(box.getWidth() - box.getHeight()) / 2;
            double right = box.getWidth() > box.getHeight() ? along : 0;
            line = List.of(
                    new Point2D.Double(box.getCenterX() - right, box.getCenterY() - (along - right)),
                    new Point2D.Double(box.getCenterX() + right, box.getCenterY() + (along - right)));
        }
        add(map.indexOf(line.get(0)), cells);
        for (int at = 1; at < line.size(); at++) {
            Line2D stretch = new Line2D.Double(line.get(at - 1), line.get(at));
            addWhere(
                    stretch.getBounds2D(),
                    object,
                    (x, y) -> stretch.intersects(x - TiledMap.NUDGE, y - TiledMap.NUDGE, 1, 1),
                    cells);
        }
    }

    private interface CellTest {
        boolean test(double x, double y);
    }

    private boolean addWhere(Rectangle2D box, MapObject object, CellTest test, BitSet cells) {
        Rectangle2D board = map.extent();
        long left = TiledMap.floor(Math.max(box.getMinX(), board.getMinX()));
        long right = TiledMap.floor(Math.min(box.getMaxX(), board.getMaxX() - 1));
        long top = TiledMap.floor(Math.max(box.getMinY(), board.getMinY()));
        long bottom = TiledMap.floor(Math.min(box.getMaxY(), board.getMaxY() - 1));
        if (left > right || top > bottom) {
            return false;
        }
        work += (right - left + 1) * (bottom - top + 1) * object.points.size();
        if (work > MOST_WORK) {
            throw new BadInput(
                    object.origin,
                    "the shapes are too large and too many to make walls of",
                    "Draw the walls as tiles.");
        }
        boolean any = false;
        for (long y = top; y <= bottom; y++) {
            for (long x = left; x <= right; x++) {
                if (test.test((double) x, (double) y)) {
                    cells.set(map.indexOf(x, y));
                    any = true;
                }
            }
        }
        return any;
    }

    private static void add(int index, BitSet cells) {
        if (index >= 0) {
            cells.set(index);
        }
    }
}

package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import org.jspecify.annotations.Nullable;

/** The geometry of looking. */
final class Sight {
    private Sight() {}

    /** Degrees from straight ahead, 0 to 180. With no facing or no distance, everything is ahead. */
    static double angle(int from, @Nullable Direction facing, int to) {
        if (facing == null || from == to || !Cells.isCell(from) || !Cells.isCell(to)) {
            return 0;
        }
        int east = Cells.x(to) - Cells.x(from);
        int south = Cells.y(to) - Cells.y(from);
        int ahead = east * facing.dx + south * facing.dy;
        int aside = Math.abs(east * facing.dy - south * facing.dx);
        return Math.rint(Math.toDegrees(StrictMath.atan2(aside, ahead)) * 1e6) / 1e6;
    }

    static String bearing(int from, int to) {
        if (from == to || !Cells.isCell(from) || !Cells.isCell(to)) {
            return "";
        }
        int east = Cells.x(to) - Cells.x(from);
        int south = Cells.y(to) - Cells.y(from);
        if (Math.abs(east) >= Math.abs(south)) {
            return (east > 0 ? Direction.EAST : Direction.WEST).word();
        }
        return (south > 0 ? Direction.SOUTH : Direction.NORTH).word();
    }

    /** Whether nothing opaque lies between. A line that runs between two cells needs only one, so it works both ways. */
    static boolean isClear(Stage stage, int from, int to) {
        if (!Cells.isCell(from) || !Cells.isCell(to)) {
            return from == to;
        }
        return isClear(stage, from, to, 0) || isClear(stage, from, to, 1);
    }

    private static boolean isClear(Stage stage, int from, int to, int roundDown) {
        int length = Cells.distance(from, to);
        int east = Cells.x(to) - Cells.x(from);
        int south = Cells.y(to) - Cells.y(from);
        int last = from;
        for (int step = 1; step <= length; step++) {
            int x = Cells.x(from) + Math.floorDiv(2 * east * step + length - roundDown, 2 * length);
            int y = Cells.y(from) + Math.floorDiv(2 * south * step + length - roundDown, 2 * length);
            boolean squeezed = x != Cells.x(last)
                    && y != Cells.y(last)
                    && isOpaque(stage, Cells.at(x, Cells.y(last)))
                    && isOpaque(stage, Cells.at(Cells.x(last), y));
            last = Cells.at(x, y);
            if (squeezed || (step < length && isOpaque(stage, last))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOpaque(Stage stage, int cell) {
        for (Entity here = stage.state.occupancy().firstAt(cell); here != null; here = here.nextHere()) {
            if (stage.profileOf(here).isOpaque) {
                return true;
            }
        }
        return stage.state.board().isWall(cell) && stage.profiles.wall().isOpaque;
    }
}

package dev.motive.sweep;

import dev.motive.world.NaturalOrder;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The names of the built-in measures. One that ends in an underscore is completed by a class, an event or a rung. */
final class Columns {
    static final String TICKS = "ticks";
    static final String STOPPED = "stopped";
    static final String SURVIVAL = "survival_";
    static final String LIFETIME = "lifetime_";
    static final String ALIVE = "alive_";
    static final String KILLS = "kills";
    static final String DEATHS = "deaths";
    static final String EVENTS = "events_";
    static final String RUNG = "rung_";

    private static final List<String> FAMILIES =
            List.of(TICKS, STOPPED, SURVIVAL, LIFETIME, ALIVE, KILLS, DEATHS, EVENTS, RUNG);

    private Columns() {}

    /** Or "", for one of the designer's own. */
    static String familyOf(String column) {
        return FAMILIES.stream()
                .filter(family -> family.endsWith("_") ? column.startsWith(family) : column.equals(family))
                .findFirst()
                .orElse("");
    }

    static String meaningOf(String column) {
        String family = familyOf(column);
        String which = column.substring(family.length());
        return switch (family) {
            case TICKS -> "how long the run lasted";
            case STOPPED -> "whether the stop condition was met";
            case SURVIVAL -> "the share of the opening " + which + " cast still alive";
            case LIFETIME -> "the ticks that the opening " + which + " cast lived, each";
            case ALIVE -> "how many are alive, newcomers included";
            case KILLS -> "characters who died by another's act";
            case DEATHS -> "characters who died, of any cause";
            case EVENTS -> "how many times " + which + " happened";
            default -> "";
        };
    }

    /** What it is in a run that never met its class, event or rung. */
    static double whenAbsent(String column) {
        return column.startsWith(SURVIVAL) || column.startsWith(LIFETIME) ? Double.NaN : 0;
    }

    /** The designer's own come straight after the length of the run. */
    static List<String> inOrder(Collection<String> found, List<String> own) {
        List<String> builtIn = found.stream()
                .filter(column -> !own.contains(column))
                .sorted(Comparator.comparing((String column) -> FAMILIES.indexOf(familyOf(column)))
                        .thenComparing(NaturalOrder::compare))
                .toList();
        int lead = builtIn.contains(STOPPED) ? 2 : 1;
        return Stream.of(builtIn.subList(0, lead), own, builtIn.subList(lead, builtIn.size()))
                .flatMap(List::stream)
                .toList();
    }
}

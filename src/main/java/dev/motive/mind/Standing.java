package dev.motive.mind;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * How one team, or one pool of them, fared in a decision.
 *
 * @param leaders the strongest first
 * @param odds what its roll had to be under, or NaN if it was not tested
 */
public record Standing(List<String> leaders, double loyalty, String goal, double roll, double odds, boolean obeyed) {
    /** In the order of their testing. */
    public static List<Standing> allIn(Mind mind) {
        boolean unpooled = mind.pools().stream().noneMatch(Standing::wasTested)
                && mind.teams().stream().anyMatch(Standing::wasTested);
        List<Standing> all = new ArrayList<>();
        for (Team team : unpooled ? mind.teams() : mind.pools()) {
            all.add(new Standing(
                    team.leaders(),
                    team.loyalty(),
                    team.goal(),
                    team.rolled,
                    team.odds,
                    Objects.equals(team, mind.obeyed())));
        }
        return all;
    }

    private static boolean wasTested(Team team) {
        return !Double.isNaN(team.odds);
    }

    public boolean tested() {
        return !Double.isNaN(odds);
    }
}

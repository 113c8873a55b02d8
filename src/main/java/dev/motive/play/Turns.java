package dev.motive.play;

import dev.motive.history.Deed;
import dev.motive.mind.Account;
import dev.motive.mind.Action;
import dev.motive.sim.Interlude;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has a player act, and lets a tick pass if that spent the turn of one who plays alone. */
final class Turns {
    private Turns() {}

    /** The first that is refused stops the rest. */
    static void take(Seat seat, List<Deed> deeds, Answer answer) {
        int allowed = deeds.isEmpty() ? 0 : 1 + answer.allow(deeds.size() - 1);
        boolean spent = false;
        List<Account> accounts = new ArrayList<>();
        Action refused = null;
        int done = 0;
        for (Deed deed : deeds.subList(0, allowed)) {
            Interlude.Result result = seat.play(deed).orElse(null);
            if (result == null) {
                break;
            }
            spent |= result.spendsTurn();
            accounts.addAll(result.outcome().accounts());
            refused = refusalIn(result, seat);
            if (refused != null) {
                break;
            }
            done++;
        }
        if (!answer.narrate(accounts) && done > 0) {
            answer.remark("done", "");
        }
        if (refused != null) {
            answer.add(seat.narrator().refusal(refused));
            answer.ok = false;
        } else if (done == allowed && allowed < deeds.size()) {
            answer.refuse("too-many", "");
        } else if (done == 0) {
            answer.refuse("gone", "");
        }
        if (spent && !seat.run.isShared()) {
            pass(seat, answer);
        }
    }

    /** Everyone else has their turn. */
    static void pass(Seat seat, Answer answer) {
        seat.run.step();
        answer.narrate(seat.run.now().outcome().lateAccounts());
    }

    private static @Nullable Action refusalIn(Interlude.Result result, Seat seat) {
        return result.actions().stream()
                .filter(action ->
                        action.actor().id().equals(seat.id) && action.details().containsKey(Action.TYPED))
                .filter(action -> action.refusal() != null)
                .findFirst()
                .orElse(null);
    }
}

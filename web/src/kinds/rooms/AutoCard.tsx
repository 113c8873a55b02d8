import { Check, Pause, Play, StepForward } from "lucide-preact";
import { useRungs } from "../../bench/Ladder";
import { colourOf } from "../../palette";
import { askWhy, command, followed, playing } from "../../state";
import { game } from "./model";

/** Lets time pass, in which the player's own ladder plays, and shows the followed character's ladder as it does. */
export function AutoCard() {
  const { rungs } = useRungs(followed.value);
  const auto = game.value?.player !== undefined;
  return (
    <section class="auto-card" aria-label="Auto-player">
      <header>
        <h3>{auto ? "Auto-player" : "The world"}</h3>
        <button type="button" class="primary" onClick={() => command(playing.value ? "pause" : "play")}>
          {playing.value ? <Pause size={14} /> : <Play size={14} />} {playing.value ? "Stop" : "Run"}
        </button>
        <button type="button" onClick={() => command("step")}>
          <StepForward size={14} /> One turn
        </button>
      </header>
      {rungs.length === 0 ? (
        <p class="empty">It knows only what it has seen and been told. Its ladder shows here once a turn has passed.</p>
      ) : (
        <ol aria-label={`The ladder of ${followed.value}, from the top`}>
          {rungs.map(({ key, rung, verdict }) => (
            <li key={key}>
              <button
                type="button"
                class={verdict}
                style={{ "--tone": colourOf(rung) }}
                title={`${verdict}. Click to ask why.`}
                onClick={() => askWhy(key)}
              >
                {verdict === "chosen" && <Check size={12} strokeWidth={4} />}
                {rung}
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

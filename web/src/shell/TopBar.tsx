import { CircleHelp, Disc3, Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import { useState } from "preact/hooks";
import { command, playing, scenario, status } from "../state";
import { Help, Recordings } from "./Dialogs";
import { Scenarios } from "./Scenarios";
import { useShortcuts } from "./shortcuts";

/** Ticks a second. The last is as fast as it goes. */
const SPEEDS = [0.5, 1, 2, 4, 8, 20, 60, 0];

const toggle = () => command(playing.value ? "pause" : "play");
const step = () => command("step");
const stepBack = () => command("back");
const reset = () => command("reset");

/** With the one in force, which `--rate` may have made some other. */
function speeds(): number[] {
  return [...new Set([...SPEEDS, status.value?.speed ?? 0])].sort(
    (one, other) => (one || Infinity) - (other || Infinity),
  );
}

function changeSpeed(by: number): void {
  const speed = speeds()[speeds().indexOf(status.value?.speed ?? 0) + by];
  if (speed !== undefined) {
    command("speed", { speed });
  }
}

export function TopBar() {
  const [dialog, setDialog] = useState<"help" | "recordings">();
  useShortcuts([
    { keys: [" "], label: "Play or pause", run: toggle },
    { keys: ["."], label: "Step", run: step },
    { keys: [","], label: "Step back", run: stepBack },
    { keys: ["+", "="], label: "Faster", run: () => changeSpeed(1) },
    { keys: ["-"], label: "Slower", run: () => changeSpeed(-1) },
    { keys: ["0"], label: "Reset to tick 0", run: reset },
    { keys: ["?"], label: "This help", run: () => setDialog("help") },
  ]);
  return (
    <header class="top-bar">
      <h1>
        <img src="/icon.svg" alt="" width={24} height={24} /> <span>Motive</span>
      </h1>
      <Scenarios />
      <Transport />
      {scenario.value?.attached ? <Attached /> : <Seed />}
      <button type="button" class="quiet" aria-label="Recordings" onClick={() => setDialog("recordings")}>
        <Disc3 size={17} /> <span>Recordings</span>
      </button>
      <button type="button" class="quiet" aria-label="Help" title="Help (?)" onClick={() => setDialog("help")}>
        <CircleHelp size={17} />
      </button>
      {dialog === "help" && <Help close={() => setDialog(undefined)} />}
      {dialog === "recordings" && <Recordings close={() => setDialog(undefined)} />}
    </header>
  );
}

function Transport() {
  const { tick = 0, speed = 2 } = status.value ?? {};
  return (
    <fieldset class="transport" aria-label="Transport">
      {!scenario.value?.attached && (
        <button type="button" class="quiet" aria-label="Reset" title="Reset to tick 0 (0)" onClick={reset}>
          <RotateCcw size={17} />
        </button>
      )}
      <button type="button" class="quiet" aria-label="Step back" title="Step back (,)" onClick={stepBack}>
        <StepBack size={17} />
      </button>
      <button
        type="button"
        class="primary play"
        aria-label={playing.value ? "Pause" : "Play"}
        title="Play or pause (space)"
        onClick={toggle}
      >
        {playing.value ? <Pause size={17} fill="currentColor" /> : <Play size={17} fill="currentColor" />}
      </button>
      <button type="button" class="quiet" aria-label="Step" title="Step (.)" onClick={step}>
        <StepForward size={17} />
      </button>
      <span class="tick">
        tick <b data-testid="tick">{tick}</b>
      </span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => command("speed", { speed: +event.currentTarget.value })}
      >
        {speeds().map((rate) => (
          <option key={rate} value={rate}>
            {rate ? `${rate} a second` : "flat out"}
          </option>
        ))}
      </select>
    </fieldset>
  );
}

function Attached() {
  const { playing, tick, last } = status.value ?? {};
  return (
    <span class="seed" title="Chat and edits go into the running game. Pausing here does not stop it.">
      {playing && tick === last ? "following the game" : "the game goes on"}
    </span>
  );
}

function Seed() {
  const seed = status.value?.seed;
  return (
    <label class="seed" title="Another seed starts the world again">
      seed
      <input
        key={seed}
        defaultValue={seed}
        inputMode="numeric"
        onChange={(event) => command("reset", { seed: event.currentTarget.value })}
      />
    </label>
  );
}

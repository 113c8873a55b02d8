import { signal } from "@preact/signals";
import { GitBranch, SkipForward, ZoomIn, ZoomOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../link/useAnswer";
import { colourOf } from "../palette";
import { Rung } from "../shell/Chips";
import { command, follow, followed, latestOnly, scenario, status } from "../state";

interface Mark {
  tick: number;
  kind: string;
  text: string;
}

interface Lanes {
  from: number;
  to: number;
  inputs: Mark[];
  lanes: { id: string; spans: { from: number; to: number; rung: string }[]; events: Mark[] }[];
  more: number;
}

const WIDTHS = [30, 60, 120, 300, 1000];

const sought = signal<number>();
const seek = latestOnly(sought, (tick) => command("seek", { tick }));

export function Scrubber() {
  const { tick = 0, last = 0 } = status.value ?? {};
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label="Tick"
        min={0}
        max={last}
        value={sought.peek() ?? tick}
        onInput={(event) => seek(+event.currentTarget.value)}
      />
      <span>
        {tick} / {last}
      </span>
      {tick < last && (
        <>
          <button
            type="button"
            title="Go on from this tick, with the files as they are now. Compare keeps the old run."
            disabled={scenario.value?.attached}
            onClick={() => command("branch")}
          >
            <GitBranch size={14} /> Branch here
          </button>
          <button
            type="button"
            class="quiet"
            aria-label="Go to the latest tick"
            title="Go to the latest tick"
            onClick={() => seek(last)}
          >
            <SkipForward size={15} />
          </button>
        </>
      )}
    </div>
  );
}

/** A lane of rungs for each character. */
export function Timeline() {
  const [zoom, setZoom] = useState(1);
  const width = WIDTHS[zoom] as number;
  const { value: shown, failure } = useAnswer<Lanes>("timeline", { width, who: followed.value });
  if (!shown) {
    return <p class="empty">{failure}</p>;
  }
  const { from, to, inputs, lanes, more } = shown;
  const { tick = 0, last = 0 } = status.value ?? {};
  const count = to - from + 1;
  const percent = (ticks: number) => `${(100 * ticks) / count}%`;
  const marks = (all: Mark[], offset: number) =>
    all.map(({ tick, kind, text }, at) => (
      <i
        key={`${tick} ${at}`}
        class={`mark ${kind}`}
        style={{ left: percent(tick - from + offset) }}
        role="img"
        aria-label={`Tick ${tick}: ${text}`}
        title={`Tick ${tick}: ${text}`}
      >
        {{ edit: "✎", event: "◆" }[kind] ?? "❝"}
      </i>
    ));

  function scrub({ buttons, clientX, currentTarget }: PointerEvent) {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (buttons === 1) {
      seek(Math.max(from, Math.min(last, to, from + Math.floor(((clientX - left) / width) * count))));
    }
  }

  const every = count / 6;
  const track = { onPointerDown: scrub, onPointerMove: scrub };
  const needle = <b class="needle" style={{ left: percent(tick - from), width: percent(1) }} />;
  return (
    <div class="timeline">
      <div class="lane ruler">
        <span>
          <button
            type="button"
            class="quiet"
            aria-label="Zoom in"
            disabled={zoom === 0}
            onClick={() => setZoom(zoom - 1)}
          >
            <ZoomIn size={15} />
          </button>
          <button
            type="button"
            class="quiet"
            aria-label="Zoom out"
            disabled={zoom === WIDTHS.length - 1}
            onClick={() => setZoom(zoom + 1)}
          >
            <ZoomOut size={15} />
          </button>
        </span>
        <div class="track" {...track}>
          {[0, 1, 2, 3, 4, 5].map((part) => (
            <small key={part} style={{ left: percent(Math.round(part * every)) }}>
              {from + Math.round(part * every)}
            </small>
          ))}
          {needle}
          {marks(inputs, 0)}
        </div>
      </div>
      {lanes.map(({ id, spans, events }) => (
        <div key={id} class="lane" data-lane={id}>
          <button type="button" class="quiet" aria-pressed={id === followed.value} onClick={() => follow(id)}>
            {id}
          </button>
          <div class="track" {...track}>
            {spans.map((span) => (
              <span
                key={span.from}
                title={`${span.rung}, ticks ${span.from} to ${span.to}`}
                style={{
                  left: percent(span.from - from),
                  width: percent(span.to - span.from + 1),
                  "--tone": colourOf(span.rung),
                }}
              >
                {(span.to - span.from + 1) / count > span.rung.length / 80 ? span.rung : span.rung[0]}
              </span>
            ))}
            {needle}
            {marks(events, 0.5)}
          </div>
        </div>
      ))}
      <p class="empty key">
        {[...new Set(lanes.flatMap(({ spans }) => spans.map(({ rung }) => rung)))].sort().map((rung) => (
          <Rung key={rung} name={rung} />
        ))}
        ◆ an event · ❝ chat · ✎ an edit
        {more > 0 && ` · ${more.toLocaleString("en")} more characters: follow one to see its lane`}
      </p>
    </div>
  );
}

import { Lock } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { colourOf } from "../../palette";
import type { Chart } from "./picture";
import { isLevel, MOST_KEPT_STILL, type Point, planOf, stepOf } from "./plan";
import "./map.css";

const CELL = { x: 92, y: 48 };
const BOX = { x: 72, y: 27 };
const MARGIN = { x: 58, y: 36 };
const STUB = 13;
const LONGEST_NAME = 13;

export interface Marker {
  id: string;
  kind: string;
  at: string;
  note: string;
}

interface Props {
  chart: Chart;
  label: string;
  /** The rooms that an event got to. */
  reached?: string[];
  markers?: Marker[];
  /** Called with the way from here to a room that is clicked. */
  go?(way: string): void;
}

/** Where a way leaves a room's box. */
function edgeOf(centre: Point, { x, y }: Point, beyond = 0): Point {
  const out = x && y ? beyond * 0.7 - 2 : beyond;
  return { x: centre.x + x * (BOX.x / 2 + out), y: centre.y + y * (BOX.y / 2 + out) };
}

export function RoomMap({ chart, label, reached, markers = [], go }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const centres = useMemo(
    () => new Map([...planOf(chart)].map(([id, { x, y }]) => [id, { x: x * CELL.x, y: y * CELL.y }])),
    [chart],
  );
  const [xs, ys] = [[...centres.values()].map(({ x }) => x), [...centres.values()].map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  const [width, height] = [Math.max(...xs) + MARGIN.x - left, Math.max(...ys) + MARGIN.y - top];
  const here = centres.get(chart.here) as Point;
  const waysFromHere = chart.rooms.find(({ id }) => id === chart.here)?.ways ?? [];

  // Lines across the whole of a large map would hide it, so only those from here are drawn at any length.
  function farEndOf(id: string, to = ""): Point | undefined {
    const [start, end] = [centres.get(id) as Point, centres.get(to)];
    const isShort = end && Math.abs(end.x - start.x) <= CELL.x && Math.abs(end.y - start.y) <= CELL.y;
    return isShort || id === chart.here || chart.rooms.length <= MOST_KEPT_STILL ? end : undefined;
  }

  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    box.scrollTo(
      ((here.x - left) / width) * box.scrollWidth - box.clientWidth / 2,
      ((here.y - top) / height) * box.scrollHeight - box.clientHeight / 2,
    );
  }, [here, left, top, width, height]);

  return (
    <div class="room-map" ref={frame}>
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        style={{ "--width": `${width}px`, "--height": `${height}px` }}
        aria-label={label}
      >
        {chart.rooms.flatMap(({ id, ways }) =>
          ways.map(({ way, to, locked }) => (
            <Link
              key={`${id} ${way}`}
              from={centres.get(id) as Point}
              to={farEndOf(id, to)}
              way={way}
              locked={locked}
              known={to !== undefined}
            />
          )),
        )}
        {chart.rooms.map(({ id, name = "dark" }) => {
          const { x, y } = centres.get(id) as Point;
          const way = go && waysFromHere.find(({ to }) => to === id)?.way;
          const got = reached?.includes(id);
          const classes = [id === chart.here && "here", way && "near", got && "reached", reached && !got && "beyond"];
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the offered commands do the same by keyboard
            <g
              key={id}
              class={["room", ...classes].filter(Boolean).join(" ")}
              data-room={id}
              transform={`translate(${x} ${y})`}
              onClick={() => way && go?.(way)}
            >
              <title>{got ? `${name}: it reached here` : name}</title>
              {got && (
                <rect
                  class="ripple"
                  x={-BOX.x / 2 - 4}
                  y={-BOX.y / 2 - 4}
                  width={BOX.x + 8}
                  height={BOX.y + 8}
                  rx={10}
                />
              )}
              <rect x={-BOX.x / 2} y={-BOX.y / 2} width={BOX.x} height={BOX.y} rx={6} />
              <text>{name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}</text>
              {markers
                .filter(({ at }) => at === id)
                .slice(0, 5)
                .map((marker, place) => (
                  <g key={marker.id} class="marker" transform={`translate(${BOX.x / 2 - 7 - place * 13} ${BOX.y / 2})`}>
                    <title>{marker.note}</title>
                    <circle r={6.5} fill={colourOf(marker.kind)} />
                    <text>{[...marker.id][0]}</text>
                  </g>
                ))}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** One that leads somewhere unknown is a stub. Stairs are dashed, and say which way they go. */
function Link({
  from,
  to,
  way,
  locked,
  known,
}: {
  from: Point;
  to?: Point;
  way: string;
  locked: boolean;
  known: boolean;
}) {
  const step = to && !isLevel(way) ? { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) } : stepOf(way);
  const start = edgeOf(from, step);
  const end = to ?? edgeOf(from, step, STUB);
  const mark = edgeOf(from, step, to ? 5 : STUB + 2);
  const sign = { up: "▲", down: "▼", in: "in", out: "out" }[way] ?? (known ? "" : "?");
  return (
    <g class={`link-way ${isLevel(way) ? "" : "stairs"}`}>
      <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
      {(sign || locked) && <circle cx={mark.x} cy={mark.y} r={5} />}
      {locked ? (
        <Lock x={mark.x - 5} y={mark.y - 5} size={10} strokeWidth={3} />
      ) : (
        <text x={mark.x} y={mark.y}>
          {sign}
        </text>
      )}
    </g>
  );
}

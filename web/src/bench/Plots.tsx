import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { useAnswer } from "../link/useAnswer";
import { colourOf } from "../palette";
import { command, status } from "../state";

type Series = Record<string, number[]>;

interface Trends {
  ticks: number[];
  populations: Series;
  rungs: Series;
}

const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3]];
const AXIS = {
  stroke: "#98a3ba",
  grid: { stroke: "#ffffff12", width: 1 },
  ticks: { show: false },
  font: '11px "Nunito Variable"',
};
const WHOLE = [1, 2, 5]
  .flatMap((first) => [0, 1, 2, 3, 4, 5, 6].map((power) => first * 10 ** power))
  .sort((a, b) => a - b);

export function Plots() {
  const { value: trends, failure } = useAnswer<Trends>("trends");
  if (!trends) {
    return <p class="empty">{failure}</p>;
  }
  return (
    <div class="plots">
      <Plot title="Populations" ticks={trends.ticks} series={trends.populations} unit="" />
      <Plot title="The mix of rungs" ticks={trends.ticks} series={trends.rungs} unit="%" />
    </div>
  );
}

export function Plot({ title, ticks, series, unit }: { title: string; ticks: number[]; series: Series; unit: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const names = Object.keys(series);
  const key = JSON.stringify(names);
  const tick = status.value?.tick ?? 0;

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const lines = (JSON.parse(key) as string[]).map((label, at) => ({
      label,
      stroke: colourOf(label),
      width: 2,
      dash: DASHES[at % 4],
      points: { show: false },
    }));
    const made = new uPlot(
      {
        width: element.clientWidth,
        height: element.clientHeight,
        legend: { show: false },
        cursor: { y: false, drag: { x: false, y: false } },
        scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, most || 1] } },
        axes: [
          { ...AXIS, size: 24, incrs: WHOLE },
          {
            ...AXIS,
            size: 46,
            incrs: WHOLE,
            space: 24,
            values: (_plot, values) => values.map((value) => value + unit),
          },
        ],
        series: [{}, ...lines],
        hooks: { draw: [drawNeedle] },
      },
      [[]],
      element,
    );
    made.over.addEventListener("click", ({ offsetX }) =>
      command("seek", { tick: Math.round(made.posToVal(offsetX, "x")) }),
    );
    const resizing = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    resizing.observe(element);
    plot.current = made;
    return () => {
      resizing.disconnect();
      made.destroy();
    };
  }, [key, unit]);
  useLayoutEffect(() => plot.current?.setData([ticks, ...Object.values(series)]), [ticks, series]);

  const shownAt = Math.max(
    0,
    ticks.findLastIndex((each) => each <= tick),
  );
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="plot" ref={frame} />
      <ul>
        {names.map((name, at) => (
          <li key={name}>
            <svg width="22" height="6" aria-hidden="true">
              <path d="M0 3h22" stroke={colourOf(name)} stroke-width="2" stroke-dasharray={DASHES[at % 4]?.join(" ")} />
            </svg>
            {name} <b>{`${Math.round(series[name]?.[shownAt] ?? 0)}${unit}`}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function drawNeedle(plot: uPlot): void {
  plot.ctx.fillStyle = "#ffffffaa";
  plot.ctx.fillRect(plot.valToPos(status.peek()?.tick ?? 0, "x", true), plot.bbox.top, 1, plot.bbox.height);
}

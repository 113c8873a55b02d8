import { kinds } from "../kinds";
import { useAnswer } from "../link/useAnswer";
import { Rung } from "../shell/Chips";
import { command, follow, scenario, status } from "../state";

interface Doing {
  at: string;
  rung?: string;
  goal?: string;
}

interface Comparison {
  /** What set the two runs apart. */
  cause: string;
  tick: number;
  firstDifference?: number;
  before: Side;
  after: Side;
  differences: { id: string; before?: Doing; after?: Doing }[];
  more: number;
}

interface Side {
  sketch?: never;
  populations: Record<string, number>;
}

/** The run as it was before the latest edit or branch, beside the run as it is. */
export function Compare() {
  const { value: both, failure } = useAnswer<Comparison | null>("compare");
  if (!both) {
    return (
      <p class="empty">
        {failure ?? "Apply an edit, or go back and branch. The old run then goes on here, beside the new one."}
      </p>
    );
  }
  const { cause, tick, firstDifference, differences, more } = both;
  return (
    <div class="compare">
      <Run title="Before" side={both.before} />
      <Run title="After" side={both.after} />
      <div class="differences">
        <p>
          {cause}.{" "}
          {firstDifference === undefined ? (
            "The runs agree so far."
          ) : (
            <button type="button" class="link" onClick={() => command("seek", { tick: firstDifference })}>
              They part at tick {firstDifference}.
            </button>
          )}
          {status.value?.playing === false && tick !== status.value.tick && ` The old run has got to tick ${tick}.`}{" "}
          <button type="button" disabled={scenario.value?.attached} onClick={() => command("swap")}>
            Go back to the old run
          </button>
        </p>
        {differences.length > 0 && (
          <table aria-label="Differences">
            <thead>
              <tr>
                <th>Tick {tick}</th>
                <th>Before</th>
                <th>After</th>
              </tr>
            </thead>
            <tbody>
              {differences.map(({ id, before, after }) => (
                <tr key={id}>
                  <td>
                    <button type="button" class="link" onClick={() => follow(id)}>
                      {id}
                    </button>
                  </td>
                  <Deed doing={before} />
                  <Deed doing={after} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {more > 0 && <p class="empty">{more.toLocaleString("en")} more differ.</p>}
      </div>
    </div>
  );
}

function Run({ title, side: { sketch, populations } }: { title: string; side: Side }) {
  const Sketch = kinds[scenario.value?.kind ?? ""]?.Sketch;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {Sketch && sketch && <Sketch sketch={sketch} />}
      <small>
        {Object.entries(populations)
          .map(([kind, count]) => `${kind} ${count}`)
          .join(" · ")}
      </small>
    </figure>
  );
}

function Deed({ doing }: { doing?: Doing }) {
  return (
    <td>
      <small>{doing?.at ?? "not in the world"}</small> {doing?.rung && <Rung name={doing.rung} />} {doing?.goal}
    </td>
  );
}

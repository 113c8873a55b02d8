import { cast, follow, followed, startsRoomy } from "../state";
import { Rung, Token } from "./Chips";
import { useShortcuts } from "./shortcuts";

function followNext(by: number): void {
  const ids = cast.value?.shown.map(({ id }) => id) ?? [];
  const next = ids.at((ids.indexOf(followed.value ?? "") + by) % ids.length);
  if (next) {
    follow(next);
  }
}

function reveal(row: HTMLElement | null): void {
  const list = row?.closest("details");
  list?.scrollTo(0, (row?.offsetTop ?? 0) - list.clientHeight / 2);
}

/** Each character's id and goal line. */
export function Hud({ folded }: { folded?: boolean }) {
  useShortcuts([
    { keys: ["]"], label: "Follow the next character", run: () => followNext(1) },
    { keys: ["["], label: "Follow the one before", run: () => followNext(-1) },
  ]);
  const { shown = [], total = 0 } = cast.value ?? {};
  if (total === 0) {
    return null;
  }
  return (
    <details class="hud glass" open={!folded && startsRoomy}>
      <summary>
        {total.toLocaleString("en")} {total === 1 ? "character" : "characters"}
        {total > shown.length && `; the nearest ${shown.length}`}
      </summary>
      <ul aria-label="Characters">
        {shown.map(({ id, kind, rung, goal }) => (
          <li key={id} ref={id === followed.value ? reveal : undefined}>
            <button type="button" aria-pressed={id === followed.value} title={goal} onClick={() => follow(id)}>
              <Token kind={kind} id={id} />
              <b>{id}</b>
              {rung && <Rung name={rung} />}
              <span class="goal">{goal ?? "yet to decide"}</span>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

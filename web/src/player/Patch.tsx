import { colourOf } from "../palette";
import { play, type Tile } from "./link";

const WAYS = new Map(Object.entries({ ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" }));

/** The part of a board round the player. A click walks there, and then the arrow keys steer. */
export function Patch({ rows, carried }: { rows: Tile[][]; carried: string[] }) {
  const steer = (event: KeyboardEvent) => {
    const way = WAYS.get(event.key);
    if (way) {
      event.preventDefault();
      event.repeat || play(way);
    }
  };
  return (
    <section class="patch" aria-label="Map">
      <div class="tiles" style={{ "--columns": rows[0]?.length, "--rows": rows.length }}>
        {rows.flat().map(({ x, y, sort, name }, at) => (
          <button
            key={at}
            type="button"
            class={`${sort.toLowerCase()} ${(x + y) % 2 ? "odd" : ""}`}
            style={name ? { "--tone": colourOf(name) } : undefined}
            tabIndex={sort === "SELF" ? 0 : -1}
            aria-label={`${name} ${x} ${y}`.trim()}
            onClick={() => play(`goto ${x} ${y}`)}
            onKeyDown={steer}
          >
            {name && <span>{name}</span>}
          </button>
        ))}
      </div>
      <small>
        {carried.length ? `Carrying ${carried.join(", ")}` : "Click where to go, and then steer with the arrows."}
      </small>
    </section>
  );
}

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, GutterMarker, gutter } from "@codemirror/view";
import { command } from "../../state";

export interface Firing {
  rule: string;
  file: string;
  line: number;
  matched: number;
  won: number;
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** Beside a rule: how often it has had its effect, and whether the world stops when it next does. */
class Count extends GutterMarker {
  constructor(
    readonly firing: Firing,
    readonly ticks: number,
    readonly stops: boolean,
  ) {
    super();
  }

  override eq(other: Count): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  override toDOM(): Node {
    const { matched, won } = this.firing;
    return Object.assign(document.createElement("span"), {
      className: `count ${this.stops ? "stops" : ""} ${won ? "" : "never"}`,
      textContent: `${this.stops ? "● " : ""}${compact.format(won)}`,
      title: `In ${this.ticks} ticks it matched ${matched} times, and had its effect ${won}. Click, or press F9, to ${this.stops ? "clear the" : "set a"} breakpoint.`,
    });
  }
}

const recount = StateEffect.define<RangeSet<Count>>();

const counts = StateField.define<RangeSet<Count>>({
  create: () => RangeSet.empty,
  update: (old, change) => change.effects.find((effect) => effect.is(recount))?.value ?? old.map(change.changes),
});

/** Rules are found by name, since the text may have been edited since they were compiled. */
export function showCounts(view: EditorView, firings: Firing[], ticks: number, breakpoints: string[]): void {
  const byName = new Map(firings.map((firing) => [firing.rule, firing]));
  const headings = view.state.doc.toString().matchAll(/^[ \t]*rule\s+(?:"((?:[^"\\\n]|\\.)*)"|(\w+))/gm);
  const markers = [...headings].flatMap(({ index, 1: quoted, 2: bare }) => {
    const firing = byName.get(quoted?.replace(/\\(.)/g, "$1") ?? bare ?? "");
    return firing ? new Count(firing, ticks, breakpoints.includes(firing.rule)).range(index) : [];
  });
  view.dispatch({ effects: recount.of(RangeSet.of(markers)) });
}

/** Sets or clears the breakpoint of the rule that a position is in. */
export function toggleBreakpoint(view: EditorView, position = view.state.selection.main.head): boolean {
  let last: Count | undefined;
  view.state.field(counts).between(0, position, (_from, _to, count) => {
    last = count;
  });
  if (last) {
    command("break", { name: last.firing.rule, on: !last.stops });
  }
  return true;
}

export const countGutter = [
  counts,
  gutter({
    class: "cm-counts",
    markers: (view) => view.state.field(counts),
    domEventHandlers: { click: (view, line) => toggleBreakpoint(view, line.to) },
  }),
];

import { signal } from "@preact/signals";
import type { Reason } from "../../bench/Reasons";
import type { Problem } from "../../link/protocol";
import { section } from "../../link/socket";

/** What the server sends of a puzzle. Each type mirrors a record in `dev.motive.server.puzzle` or `dev.motive.puzzle`. */

export interface Place {
  id: string;
  shapes: string[];
}

export interface Piece {
  id: string;
  kind: string;
  shapes: string[];
  at: string;
  agent: boolean;
  numbers: Record<string, number>;
}

export interface Layout {
  tick: number;
  places: Place[];
  pieces: Piece[];
}

export interface Move {
  text: string;
  who: string[];
  to?: string;
}

export interface Choice extends Move {
  objections: Reason[];
}

export interface Answer {
  outcome: "plan" | "impossible" | "limit";
  plan?: Move[];
  reason?: string;
  searched: number;
  forbidden: number;
  constraints: Reason[];
  causes?: string[];
  remedies?: { change: string; moves: number; chat: string }[];
}

export interface StateNode {
  parent: number;
  verdict: "open" | "forbidden" | "goal";
  move?: string;
  contents: Record<string, string[]>;
  facts: string[];
  objections: string[];
  next: number[];
}

export interface Graph {
  nodes: StateNode[];
  path: number[];
}

export interface Search {
  status: "SEARCHING" | "DIAGNOSING" | "DONE" | "STOPPED" | "FAILED";
  /** It began after this tick. */
  tick: number;
  answer?: Answer;
  graph?: Graph;
  problems: Problem[];
}

export const layout = section<Layout>("layout");
export const search = section<Search>("search");
export const progress = section<{ done: number; searched: number }>("progress");

/** How many moves the world has made that the stage has yet to finish showing. */
export const underWay = signal(0);

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Places from left to right: by what their names say of that, and otherwise as they come. */
export function inOrder(places: Place[]): Place[] {
  const side = ({ id }: Place) => (/west|left/.test(id) ? -1 : /east|right/.test(id) ? 1 : 0);
  return [...places].sort((one, other) => side(one) - side(other));
}

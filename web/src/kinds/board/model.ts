import { signal } from "@preact/signals";
import { section } from "../../link/socket";
import { reach } from "../../state";

/** The page's copy of a board. A cell's centre is at its own x and y. */

export interface Cell {
  x: number;
  y: number;
}

export interface Terrain {
  width: number;
  height: number;
  /** A bit for each cell, row by row, in base 64. */
  walls: string;
  /** What the world says that its ground looks like, or else "". */
  ground: string;
}

/** All that decides how a piece is drawn. Many pieces share one. */
export interface Look {
  kind: string;
  chain: string[];
  role: "agent" | "thing" | "scenery" | "mark";
  name?: string;
  /** Degrees clockwise from north. */
  heading?: number;
  mood?: string;
  burden?: "carried" | "trapped" | "laden" | "burning";
}

export interface Piece extends Cell {
  id: string;
  look: Look;
}

interface Changes {
  whole: boolean;
  looks: Look[];
  /** The new holder of each slot that has changed hands; "" for none. */
  ids: Record<number, string>;
  /** Four numbers for each piece that changed: slots skipped since the last, cells east, cells south, and its look. */
  moves: number[];
}

export const terrain = section<Terrain>("terrain");
export const sight = section<number[]>("sight");
export const darkness = section<number>("darkness");
export const makeable = section<{ kind: string; food: boolean }[]>("makeable");

export const pieces = new Map<string, Piece>();
/** Rises whenever {@link pieces} has changed. */
export const revision = signal(0);

let slots: (Piece | undefined)[] = [];
let looks: Look[] = [];

section<Changes>("pieces").subscribe((changes) => {
  if (!changes || changes.whole) {
    slots = [];
    looks = [];
    pieces.clear();
  }
  if (changes) {
    apply(changes);
  }
  revision.value = revision.peek() + 1;
});

function apply({ looks: newLooks, ids, moves }: Changes): void {
  looks = looks.concat(newLooks);
  const handedOver = Object.entries(ids);
  for (const [slot] of handedOver) {
    pieces.delete(slots[+slot]?.id ?? "");
  }
  for (const [slot, id] of handedOver) {
    const piece = id ? { id, x: 0, y: 0, look: looks[0] as Look } : undefined;
    slots[+slot] = piece;
    if (piece) {
      pieces.set(id, piece);
    }
  }
  for (let at = 0, slot = -1; at < moves.length; at += 4) {
    slot += 1 + (moves[at] as number);
    const piece = slots[slot] as Piece;
    piece.x += moves[at + 1] as number;
    piece.y += moves[at + 2] as number;
    piece.look = looks[moves[at + 3] as number] as Look;
  }
}

export function cellNamed(name: string | undefined): Cell | undefined {
  const [, x, y] = /^cell-(\d+)-(\d+)$/.exec(name ?? "") ?? [];
  return x && y ? { x: +x, y: +y } : undefined;
}

export function nameOf({ x, y }: Cell): string {
  return `cell-${x}-${y}`;
}

/** The cells that the event under Senses got to. */
export function cellsReached(): Cell[] {
  return reach.value?.places.flatMap((place) => cellNamed(place) ?? []) ?? [];
}

/** The cells that the followed character can see. They give way to those that an event reached. */
export function cellsInSight(): Cell[] {
  return (reach.value ? [] : (sight.value ?? [])).map((packed) => ({ x: packed & 0xffff, y: packed >> 16 }));
}

export function isOn({ width, height }: Terrain, { x, y }: Cell): boolean {
  return x >= 1 && y >= 1 && x <= width && y <= height;
}

export function wallTest({ walls, width }: Terrain): (x: number, y: number) => boolean {
  const bits = atob(walls);
  return (x, y) => {
    const index = (y - 1) * width + x - 1;
    return ((bits.charCodeAt(index >> 3) >> (index & 7)) & 1) === 1;
  };
}

/** What a click on a cell most likely means: a character before a thing, and a thing before scenery. */
export function pieceAt({ x, y }: Cell): Piece | undefined {
  const here = [...pieces.values()].filter((piece) => piece.x === x && piece.y === y);
  return ["agent", "thing", "scenery"].flatMap((role) => here.filter((piece) => piece.look.role === role))[0];
}

import type { Chart } from "./picture";

export interface Point {
  x: number;
  y: number;
}

const COMPASS = new Map<string, [number, number]>([
  ["north", [0, -1]],
  ["east", [1, 0]],
  ["south", [0, 1]],
  ["west", [-1, 0]],
  ["northeast", [1, -1]],
  ["southeast", [1, 1]],
  ["southwest", [-1, 1]],
  ["northwest", [-1, -1]],
]);

/** These have no bearing, so they go off a corner. */
const OTHERS = new Map<string, [number, number]>([
  ["up", [1, -1]],
  ["down", [-1, 1]],
  ["in", [1, 1]],
  ["out", [-1, -1]],
]);

/** A small map keeps its shape from room to room. A large one may not lie flat, and is drawn outward from here. */
export const MOST_KEPT_STILL = 14;

export function isLevel(way: string): boolean {
  return COMPASS.has(way);
}

export function stepOf(way: string): Point {
  const [x, y] = COMPASS.get(way) ?? OTHERS.get(way) ?? [0, 0];
  return { x, y };
}

/** Puts each room on a square of its own. Rooms on one level are placed before any that stairs lead to. */
export function planOf({ rooms, here }: Chart): Map<string, Point> {
  const neighbours = new Map(rooms.map(({ id }) => [id, [] as { to: string; step: Point; level: boolean }[]]));
  for (const { id, ways } of rooms) {
    for (const { way, to = "" } of ways) {
      const { x, y } = stepOf(way);
      if (neighbours.has(to)) {
        neighbours.get(id)?.unshift({ to, step: { x, y }, level: isLevel(way) });
        neighbours.get(to)?.push({ to: id, step: { x: -x, y: -y }, level: isLevel(way) });
      }
    }
  }
  const placed = new Map<string, Point>();
  const taken = new Set<string>();
  const first = (rooms.length <= MOST_KEPT_STILL && rooms[0]?.id) || here;
  const level = [{ id: first, wish: { x: 0, y: 0 }, orNear: { x: 0, y: 0 } }];
  const later: typeof level = [];
  for (let next = level.shift(); next; next = level.shift() ?? later.shift()) {
    if (!placed.has(next.id)) {
      const at = taken.has(keyOf(next.wish)) ? freeNear(next.orNear, taken) : next.wish;
      placed.set(next.id, at);
      taken.add(keyOf(at));
      for (const way of neighbours.get(next.id) ?? []) {
        const wish = { x: at.x + way.step.x, y: at.y + way.step.y };
        // Stairs have no bearing to keep to, so any square beside their own room will do.
        (way.level ? level : later).push({ id: way.to, wish, orNear: way.level ? wish : at });
      }
    }
  }
  return placed;
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

function freeNear({ x, y }: Point, taken: Set<string>): Point {
  for (let ring = 1; ; ring++) {
    const free = [...COMPASS.values()]
      .map(([dx, dy]) => ({ x: x + dx * ring, y: y + dy * ring }))
      .find((square) => !taken.has(keyOf(square)));
    if (free) {
      return free;
    }
  }
}

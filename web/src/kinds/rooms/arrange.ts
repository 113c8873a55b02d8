import { Vector3 } from "three";
import type { Picture, Thing } from "./picture";
import { type Shape, shapeOf } from "./shapes";
import { DEPTH, HEIGHT, thresholdOf, WIDTH } from "./walls";

/** Gives each thing in a picture its place in the room. */

export interface Pose {
  thing: Thing;
  shape: Shape;
  at: Vector3;
  turn: number;
  scale: number;
  /** It is on a wall, and needs something to stand on. */
  bracket?: boolean;
}

interface Spot {
  x: number;
  z: number;
  turn?: number;
  /** The ways out that would stand in it. */
  unless?: string[];
}

const BACK = 0.4 - DEPTH / 2;
const SIDE = 0.4 - WIDTH / 2;

const ALONG_THE_BACK: Spot[] = [
  { x: -1.25, z: BACK },
  { x: 1.25, z: BACK, unless: ["up"] },
  { x: 2.4, z: BACK, unless: ["northeast"] },
  { x: -2.4, z: BACK, unless: ["northwest", "in"] },
  { x: 0, z: BACK, unless: ["north"] },
];
const ALONG_THE_SIDE: Spot[] = [
  { x: SIDE, z: 1.4, turn: Math.PI / 2, unless: ["out"] },
  { x: SIDE, z: 0, turn: Math.PI / 2, unless: ["west"] },
];
const IN_THE_OPEN: Spot[] = [
  { x: -1.7, z: -0.15 },
  { x: 2.15, z: -0.45 },
  { x: -1.5, z: 1.5 },
  { x: 2.1, z: 1.35, unless: ["down"] },
];
const FOR_PEOPLE: Spot[] = [
  { x: -0.5, z: -0.1, turn: 0.5 },
  { x: 1.05, z: -0.55, turn: 0.1 },
  { x: -2.15, z: 0.7, turn: 0.9 },
  { x: 2.5, z: 0.5, turn: -0.1 },
];
const UNDERFOOT: Spot[] = [
  { x: 0.25, z: 1.3 },
  { x: 1.85, z: 0.4 },
  { x: -0.6, z: 1.2 },
  { x: -2, z: 0.7 },
  { x: 1.05, z: 1.9 },
  { x: 0.45, z: -0.35 },
  { x: -2.4, z: -0.9 },
];
const OWN_SPOT: Spot = { x: 1.15, z: 1.05, turn: 0.3 };

const SMALL = 0.64;
export const TALL = 0.92;
const UP = new Vector3(0, 1, 0);

export function isSmall({ size }: Shape): boolean {
  return Math.max(size.x, size.y, size.z) < SMALL;
}

function spotsFor(thing: Thing): Spot[] {
  const { alive, stance, states } = thing;
  // It belongs in the same place, open or shut.
  const shape = shapeOf({ ...thing, states: states.filter((state) => state !== "open") });
  if (stance === "wall" || stance === "doorway") {
    return [...ALONG_THE_BACK, ...ALONG_THE_SIDE];
  }
  if (alive || isSmall(shape)) {
    return alive ? FOR_PEOPLE : UNDERFOOT;
  }
  const byAWall = shape.size.z < 0.9 ? [...ALONG_THE_BACK, ...ALONG_THE_SIDE] : [];
  return shape.size.y > TALL ? [...byAWall, ...IN_THE_OPEN] : [...IN_THE_OPEN, ...byAWall];
}

/** Spread evenly however many there are, and each where it was when there were fewer. */
function overflow(number: number): Spot {
  return { x: (((number * 0.7549) % 1) - 0.5) * (WIDTH - 0.8), z: (((number * 0.5698) % 1) - 0.4) * (DEPTH - 1.2) };
}

export class Arrangement {
  /** A thing keeps its spot, so that taking one does not shuffle the rest. */
  private readonly spots = new Map<string, { spot: Spot; stance: string }>();
  private overflowed = 0;

  /** With the viewer first. */
  of({ self, things, exits }: Picture): Pose[] {
    const all = [self, ...things];
    const byId = new Map(all.map((thing) => [thing.id, thing]));
    const baseOf = (thing: Thing) =>
      ["on", "in", "with"].includes(thing.stance) ? byId.get(thing.base ?? "") : undefined;
    const isClear = (spot: Spot) => !spot.unless?.some((way) => exits.includes(way));
    for (const [id, { spot, stance }] of this.spots) {
      if (byId.get(id)?.stance !== stance || !isClear(spot)) {
        this.spots.delete(id);
      }
    }

    const riders = Map.groupBy(all, (thing) => baseOf(thing)?.id);
    const poses = new Map<string, Pose>();
    const settle = (pose: Pose) => {
      poses.set(pose.thing.id, pose);
      for (const group of Map.groupBy(riders.get(pose.thing.id) ?? [], ({ stance }) => stance).values()) {
        for (const [place, rider] of group.entries()) {
          if (!poses.has(rider.id)) {
            settle(riding(rider, pose, place, group.length));
          }
        }
      }
    };
    const hungFirst = (riders.get(undefined) ?? []).toSorted(
      (one, other) => +(other.stance === "wall") - +(one.stance === "wall"),
    );
    // Two things that are each said to be on the other have nothing under them, and come last.
    for (const thing of [...hungFirst, ...all]) {
      if (!poses.has(thing.id)) {
        settle(this.standing(thing, thing === self, isClear));
      }
    }
    return all.map(({ id }) => poses.get(id) as Pose);
  }

  private standing(thing: Thing, isSelf: boolean, isClear: (spot: Spot) => boolean): Pose {
    const shape = shapeOf(thing);
    const { id, stance, base } = thing;
    if (stance === "doorway" && base) {
      const { at, turn } = thresholdOf(base);
      return { thing, shape, at, turn, scale: 1 };
    }
    const isFree = (spot: Spot) => isClear(spot) && ![...this.spots.values()].some((taken) => taken.spot === spot);
    const spot = isSelf
      ? OWN_SPOT
      : (this.spots.get(id)?.spot ?? spotsFor(thing).find(isFree) ?? overflow(++this.overflowed));
    this.spots.set(id, { spot, stance });
    const { x, z, turn = 0 } = spot;
    const pose = { thing, shape, at: new Vector3(x, 0.012, z), turn, scale: 1 };
    if (stance === "wall") {
      pose.at.add(new Vector3(0, shape.flat ? 0.78 : 0.95, shape.flat ? -0.33 : -0.2).applyAxisAngle(UP, turn));
      return { ...pose, scale: Math.min(1, 0.9 / shape.size.y), bracket: !shape.flat };
    }
    pose.at.y += stance === "ceiling" ? Math.max(0, HEIGHT - shape.size.y) : 0;
    return pose;
  }
}

/** Side by side in rows, and shrunk until they fit. What someone has is at their side. */
function riding(thing: Thing, base: Pose, place: number, count: number): Pose {
  const shape = shapeOf(thing);
  const inside = thing.stance === "in";
  const room = Math.min(base.shape.size.x * 0.8, inside ? 0.62 : 1);
  const columns = Math.max(Math.min(count, 3), Math.ceil(Math.sqrt(count * 2)) - 1);
  const rows = Math.ceil(count / columns);
  const step = room / columns;
  const grid = new Vector3(
    ((place % columns) - (columns - 1) / 2) * step,
    0,
    (Math.floor(place / columns) - (rows - 1) / 2) * step * 0.7,
  );
  const held = thing.stance === "with" && !thing.alive;
  const offset = held
    ? new Vector3(
        (place % 2 ? -1 : 1) * (base.shape.size.x / 2 + 0.02),
        isSmall(shape) ? 0.3 + (place >> 1) * 0.2 : 0,
        0.14,
      )
    : grid.add(inside ? base.shape.hollow : base.shape.surface);
  const fit = held
    ? 0.9
    : thing.alive
      ? 0.8
      : Math.max(0.35, Math.min(1, (step * 1.15) / shape.size.x, inside ? 0.6 / shape.size.y : 1));
  const at = offset.multiplyScalar(base.scale).applyAxisAngle(UP, base.turn).add(base.at);
  return { thing, shape, at, turn: base.turn, scale: fit * Math.sqrt(base.scale) };
}

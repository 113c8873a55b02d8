import { type Box3, type BufferGeometry, Vector3 } from "three";
import { colourOf } from "../../../palette";
import type { Triple } from "../../../scene/kit";
import { hasModel, modelFor } from "../../../scene/models";
import { props } from "../../../scene/models/props";
import type { Thing } from "../picture";
import { enlarged, fixtures, table } from "./fixtures";
import { figure, folk, LIFE_SIZE } from "./folk";
import { holders, trunk } from "./holders";
import {
  BRASS,
  type Builder,
  CREAM,
  type Joinery,
  LEAF,
  type Look,
  make,
  OAK,
  RED,
  SHADE,
  STEEL,
  WALNUT,
} from "./Joinery";
import { portables } from "./portables";

export interface Shape {
  model: BufferGeometry;
  size: Vector3;
  surface: Vector3;
  hollow: Vector3;
  flame: Vector3;
  flat: boolean;
  /** Nothing more than a parcel or a plain figure was found for it. */
  makeshift: boolean;
}

/** Spreads each "one two" key into its names. */
export function byName<T>(...lists: Record<string, T>[]): Map<string, T> {
  return new Map(
    lists.flatMap(Object.entries).flatMap(([names, value]) => names.split(" ").map((name) => [name, value])),
  );
}

const THINGS = byName(holders, fixtures, portables);
const FOLK = byName(folk);

/** Classes that say less about a thing's shape than its name does. */
const VAGUE = byName<Builder | undefined>({
  "furniture supporter": (look) =>
    look.container ? trunk(look, WALNUT, [0.8, 0.55, 0.5]) : table(look, [0.85, 0.55, 0.55]),
  container: THINGS.get("box"),
  weapon: THINGS.get("sword"),
  clothing: THINGS.get("coat"),
  china: THINGS.get("vase"),
  treasure: THINGS.get("gem"),
  food: () => enlarged(props.crumb(), 1.1),
  vehicle: () => enlarged(props.cart(), LIFE_SIZE),
  person: undefined,
});

const TINTS = byName({
  "red ruby": RED,
  "green emerald": LEAF,
  blue: "#4f86c6",
  yellow: "#f2d94e",
  purple: "#8c5fb5",
  pink: "#f2a0c4",
  "white ivory bone": CREAM,
  black: SHADE,
  "gold golden brass": BRASS,
  "silver steel": "#dde5f0",
  iron: "#8a93a8",
  "copper bronze rusty": "#c9743f",
  "wooden oak": OAK,
});

const built = new Map<string, Shape>();

/** Its whole name, and then each word from the last: "old key" is a key, and "bag of chips" is chips. */
export function namesOf({ words }: Thing): string[] {
  return [words.join("-"), ...words.toReversed().flatMap((word) => [word, word.replace(/s$/, "")])];
}

function parcel(colour: string): Joinery {
  return make().block(colour, [0.32, 0.24, 0.28]).block(STEEL, [0.04, 0.25, 0.29]).block(STEEL, [0.33, 0.25, 0.04]);
}

/** The nearest class with a shape; then its name; then a vague class, such as furniture. */
function kitFor(thing: Thing, look: Look): Joinery | undefined {
  const { shapes, alive, states, stance } = thing;
  const telling = shapes.filter((name) => !VAGUE.has(name));
  // Someone who is only called Fox is no fox.
  const named = namesOf(thing).filter(
    (name) => !alive || FOLK.has(name) || !shapes.includes("person") || name === "thief",
  );
  for (const name of [...telling, ...named, ...(stance === "doorway" ? ["door"] : [])].filter(
    (name) => !VAGUE.has(name),
  )) {
    const kit =
      (alive ? FOLK.get(name)?.(states.includes("female")) : THINGS.get(name)?.(look)) ??
      (hasModel([name]) ? make().place(modelFor([name]), [0, 0, 0], 0, LIFE_SIZE) : undefined);
    if (kit) {
      return kit;
    }
  }
  const vague = [...shapes, look.container ? "container" : ""].map((name) => VAGUE.get(name)).find(Boolean);
  return alive ? undefined : vague?.(look);
}

export function shapeOf(thing: Thing): Shape {
  const { shapes, words, states, alive, stance } = thing;
  const key = JSON.stringify([shapes, words, states, alive, stance === "doorway"]);
  let shape = built.get(key);
  if (!shape) {
    const is = (state: string) => states.includes(state);
    const look = {
      open: is("open") || is("lidless"),
      locked: is("locked"),
      lit: is("lit"),
      transparent: is("transparent"),
      container: is("container"),
      tint: words
        .slice(0, -1)
        .map((word) => TINTS.get(word))
        .find(Boolean),
    };
    const found = kitFor(thing, look);
    const colour = look.tint ?? colourOf(words.join(" "));
    const kit = found ?? (alive ? figure(colour, WALNUT, is("female")) : parcel(colour));
    const model = kit.done();
    const bounds = model.boundingBox as Box3;
    const top: Triple = kit.surface ?? [0, bounds.max.y, 0];
    shape = {
      model,
      size: bounds.getSize(new Vector3()),
      surface: new Vector3(...top),
      hollow: new Vector3(...(kit.hollow ?? top)),
      flame: new Vector3(...(kit.flame ?? top)),
      flat: kit.flat,
      makeshift: !found,
    };
    built.set(key, shape);
  }
  return shape;
}

import { type BufferGeometry, Color, Vector3 } from "three";
import { pickFor } from "../../palette";
import { scatter } from "../../scene/kit";
import type { Thing } from "./picture";
import { byName, namesOf } from "./shapes";
import { CREAM, GLASS, type Joinery, LEAF, make, OAK, QUARTER, SHADE, WALNUT } from "./shapes/Joinery";

/** The room itself: its floor, its walls and its ways out. North is away from the camera, along -z. */

export const WIDTH = 6;
export const DEPTH = 4.4;
export const HEIGHT = 1.9;

const THICK = 0.18;
const GAP = 0.9;
const DOOR_HEIGHT = 1.42;
const STUB = 0.16;

export interface Theme {
  floor: "planks" | "tiles" | "flags" | "grass";
  ground: [string, string];
  walls: "papered" | "stone" | "hedge" | "boards";
  paint?: string;
  outdoors?: boolean;
  rug?: boolean;
}

const PARLOUR: Theme = { floor: "planks", ground: ["#c99a62", "#b5844f"], walls: "papered", rug: true };
const CELLAR: Theme = { floor: "flags", ground: ["#85828c", "#6f6d78"], walls: "stone", paint: "#8a8496" };
const GARDEN: Theme = { floor: "grass", ground: ["#86c45f", "#76b554"], walls: "hedge", outdoors: true };
const YARD: Theme = {
  floor: "flags",
  ground: ["#c9bda6", "#b0a48f"],
  walls: "stone",
  paint: "#c98f6b",
  outdoors: true,
};
const DARK: Theme = { floor: "flags", ground: ["#2a2f45", "#262a3e"], walls: "boards", paint: "#272c42" };

const THEMES = byName<Theme>({
  "garden orchard backyard lawn meadow field forest wood aviary": GARDEN,
  "yard courtyard porch street lane square": YARD,
  "cellar vault cave dungeon crypt shaft stair stairwell passage strongroom powder tower gatehouse armoury ledge chasm":
    CELLAR,
  "kitchen scullery pantry": { floor: "tiles", ground: ["#efe6d2", "#c9795a"], walls: "papered", paint: "#f2e2b8" },
  "sand arena beach desert": { ...YARD, floor: "tiles", ground: ["#e8d29a", "#e0c88c"] },
  "plank pivot end deck bridge": {
    floor: "planks",
    ground: ["#c2a073", "#ad8a5f"],
    walls: "boards",
    paint: "#a97a52",
    outdoors: true,
  },
  bathroom: { floor: "tiles", ground: ["#f2f7f7", "#8fc4d9"], walls: "papered", paint: "#cfe8ec" },
  "hall lobby gallery fossil": { floor: "tiles", ground: ["#ece7de", "#8f96a8"], walls: "papered" },
  "loft attic shed barn shop mead-hall": {
    floor: "planks",
    ground: ["#c2a073", "#ad8a5f"],
    walls: "boards",
    paint: "#a97a52",
    rug: true,
  },
});

const PAPERS = ["#7fa89a", "#c98585", "#8fa3c9", "#d9b878", "#a88fb8", "#9ab87f"];

/** A room's class says whether it is outdoors or underground, and its `model` or name says the rest. */
export function themeOf(room: Thing | undefined): Theme {
  if (!room) {
    return DARK;
  }
  const named = [...room.shapes, ...namesOf(room)].map((name) => THEMES.get(name)).find(Boolean);
  const theme = room.shapes.includes("underground-space")
    ? CELLAR
    : room.shapes.includes("outdoor-space") && !named?.outdoors
      ? GARDEN
      : (named ?? PARLOUR);
  return { paint: pickFor(room.id, PAPERS), ...theme };
}

/** Each side is built along x, facing +z, and then turned into place. */
const SIDES = [
  { turn: 0, length: WIDTH, out: DEPTH / 2, tall: true, gaps: { northwest: -2.2, north: 0, northeast: 2.2 } },
  { turn: QUARTER, length: DEPTH, out: WIDTH / 2, tall: true, gaps: { out: -1.4, west: 0, in: 1.3 } },
  { turn: -QUARTER, length: DEPTH, out: WIDTH / 2, tall: false, gaps: { east: 0 } },
  { turn: Math.PI, length: WIDTH, out: DEPTH / 2, tall: false, gaps: { southeast: -2.2, south: 0, southwest: 2.2 } },
];

const UP = new Vector3(0, 1, 0);
const STAIRS = new Vector3(1.2, 0, -1.65);
const HATCH = new Vector3(2.1, 0, 1.35);

export interface Threshold {
  at: Vector3;
  /** The turn of something that stands there and faces into the room. */
  turn: number;
  /** Where its name goes. */
  sign: Vector3;
}

export function thresholdOf(way: string): Threshold {
  for (const { turn, out, tall, gaps } of SIDES) {
    const along = new Map(Object.entries(gaps)).get(way);
    if (along !== undefined) {
      const turned = (y: number, beyond: number) => new Vector3(along, y, -out - beyond).applyAxisAngle(UP, turn);
      return { at: turned(0, THICK / 2), turn, sign: tall ? turned(DOOR_HEIGHT + 0.16, 0) : turned(-0.2, 0.62) };
    }
  }
  return way === "up"
    ? { at: STAIRS.clone().setZ(-1.05), turn: 0, sign: STAIRS.clone().setY(1.85) }
    : { at: HATCH, turn: 0, sign: HATCH.clone().setY(0.05) };
}

function between([one, other]: [string, string], share: number): string {
  return `#${new Color(one).lerp(new Color(other), share).getHexString()}`;
}

function lay(kit: Joinery, { floor, ground }: Theme): void {
  const [columns, rows] = { planks: [4, 14], tiles: [10, 8], flags: [8, 7], grass: [10, 8] }[floor] as [number, number];
  const [width, depth] = [WIDTH / columns, DEPTH / rows];
  const joint = { planks: 0.015, tiles: 0.012, flags: 0.05, grass: 0 }[floor];
  for (let row = 0; row < rows; row++) {
    const shift = floor === "planks" ? scatter(row, 0) : floor === "flags" ? (row % 2) / 2 : 0;
    for (let column = -1; column < columns; column++) {
      const from = Math.max(0, column + shift) * width;
      const to = Math.min(columns, column + shift + 1) * width;
      const luck = scatter(row, column, 1);
      const [x, z] = [(from + to - WIDTH) / 2, (row + 0.5) * depth - DEPTH / 2];
      if (to - from > joint) {
        kit.block(
          between(ground, floor === "tiles" ? (row + column + 2) % 2 : luck),
          [to - from - joint, 0.05, depth - joint],
          [x, -0.05, z],
        );
      }
      if (floor === "grass" && column >= 0 && luck > 0.6) {
        kit.both((side) =>
          kit.cone("#5fa348", [0.03, 0.13, 3], [x + side * 0.03, 0.05, z + luck - 0.8], { turn: [0, 0, -side * 0.3] }),
        );
      }
    }
  }
}

/** One unbroken length of wall, behind z = 0. */
function stretch(kit: Joinery, theme: Theme, from: number, to: number, height: number, base = 0): void {
  const { walls, paint = CREAM } = theme;
  const [length, x] = [to - from, (from + to) / 2];
  const band = (colour: string, y: number, high: number, proud = 0) =>
    kit.block(colour, [length + proud / 4, high, THICK + proud * 1.25], [x, y, (proud * 0.75 - THICK) / 2]);
  const shades: [string, string] = [paint, between([paint, SHADE], 0.3)];
  if (walls === "hedge") {
    band("#3f8b45", 0, height * 0.8);
    for (let at = from + 0.2; at < to - 0.1; at += 0.3) {
      kit.rock(
        between([LEAF, "#68b653"], scatter(at, height)),
        [0.26, height * 0.5, 0.2],
        [at, height * 0.62, -THICK / 2],
        { turn: [0, at * 3, 0] },
      );
    }
    return;
  }
  band(walls === "papered" ? paint : between([paint, SHADE], 0.5), base, height - base);
  band(walls === "papered" ? CREAM : shades[1], height, 0.05, 0.03);
  if (walls === "stone") {
    for (let y = base, course = 0; y < height - 0.1; y += 0.27, course++) {
      for (let at = from - (course % 2) * 0.28; at < to - 0.06; at += 0.56) {
        const [left, right] = [Math.max(from, at), Math.min(to, at + 0.56)];
        kit.block(
          between(shades, scatter(at, y)),
          [right - left - 0.03, Math.min(0.24, height - y), 0.05],
          [(left + right) / 2, y + 0.015, 0],
        );
      }
    }
    return;
  }
  const count = Math.max(1, Math.round(length / 0.34));
  for (let board = 0; board < count; board++) {
    const at = from + ((board + 0.5) * length) / count;
    if (walls === "boards") {
      kit.block(between(shades, scatter(at, 2)), [length / count - 0.02, height - base, 0.03], [at, base, 0]);
    } else if (height > STUB) {
      kit.block(between(shades, 0.3), [0.12, height - base, 0.008], [at, base, 0]);
      if (base === 0) {
        kit.block(OAK, [length / count - 0.1, 0.3, 0.08], [at, 0.14, 0]);
      }
    }
  }
  if (walls === "papered" && base === 0) {
    band("#96603a", 0, Math.min(height, 0.54), 0.025);
  }
}

function glaze(kit: Joinery, x: number): void {
  kit.block(CREAM, [0.78, 0.88, 0.06], [x, 0.76, 0]).block(CREAM, [0.88, 0.05, 0.16], [x, 0.73, 0]);
  kit.both((across) =>
    kit.both((up) => kit.block(GLASS, [0.3, 0.35, 0.07], [x + across * 0.175, 1.025 + up * 0.2, 0])),
  );
}

function raise(
  theme: Theme,
  exits: string[],
  { length, tall, gaps, turn }: (typeof SIDES)[number],
  seen: boolean,
): Joinery {
  const kit = make();
  const height = !tall ? STUB : theme.outdoors ? 0.85 : HEIGHT;
  const open = Object.entries(gaps).filter(([way]) => exits.includes(way));
  let from = -length / 2 - (turn === 0 || turn === Math.PI ? THICK : 0);
  const end = -from;
  for (const [, x] of open) {
    stretch(kit, theme, from, x - GAP / 2, height);
    from = x + GAP / 2;
    kit.block(
      theme.floor === "grass" ? "#d9c08a" : theme.ground[0],
      [GAP, 0.12, tall && !theme.outdoors ? 0.3 : 0.85],
      [x, -0.115, tall && !theme.outdoors ? -0.15 : -0.42],
    );
    const post = seen ? WALNUT : "#3a4160";
    kit.both((side) => kit.block(post, [0.09, tall ? DOOR_HEIGHT : STUB * 2, 0.21], [x + side * 0.48, 0, -THICK / 2]));
    if (tall) {
      kit.block(post, [1.1, 0.1, 0.22], [x, DOOR_HEIGHT - 0.015, -THICK / 2]);
    }
    if (height === HEIGHT) {
      stretch(kit, theme, x - GAP / 2, from, height, DOOR_HEIGHT);
      kit.block("#14121c", [GAP + 0.2, DOOR_HEIGHT, 0.02], [x - 0.05, 0, -THICK - 0.02]);
    }
  }
  stretch(kit, theme, from, end, height);
  if (turn === QUARTER && theme.walls === "papered") {
    for (const [, x] of Object.entries(gaps).filter(([way]) => way !== "west" && !exits.includes(way))) {
      glaze(kit, x);
    }
  }
  return kit;
}

/** Indoors the way up is a stair, and outdoors a hatch high in a wall. */
function climb(kit: Joinery, exits: string[], wood: [string, string], outdoors = false): void {
  if (outdoors && exits.includes("up")) {
    const [x, z] = [STAIRS.x, -DEPTH / 2];
    kit.block(CREAM, [1.3, 1.75, 0.4], [x, 0, z]).gable("#cf5b43", [1.6, 0.45, 0.55], [x, 1.75, z]);
    kit.block(SHADE, [0.55, 0.5, 0.42], [x, 1.1, z]).block(WALNUT, [0.8, 0.06, 0.75], [x, 1.04, z]);
  }
  for (let step = 0; step < 7 && exits.includes("up") && !outdoors; step++) {
    const [x, z] = [STAIRS.x, STAIRS.z + 0.48 - step * 0.16];
    kit
      .block(wood[1], [0.8, 0.2 * (step + 1), 0.16], [x, 0, z])
      .block(wood[0], [0.86, 0.035, 0.19], [x, 0.2 * (step + 1), z + 0.01]);
  }
  if (exits.includes("down")) {
    kit.block(wood[1], [1, 0.03, 1], [HATCH.x, 0, HATCH.z]);
    for (let step = 0; step < 5; step++) {
      kit.block(
        between([wood[0], "#0c0a12"], 0.45 + step * 0.137),
        [0.82, 0.035, 0.164],
        [HATCH.x, 0, HATCH.z + 0.33 - step * 0.164],
      );
    }
  }
}

export function wallsOf(room: Thing | undefined, exits: string[]): BufferGeometry {
  const theme = themeOf(room);
  const earth = between([theme.floor === "grass" ? WALNUT : theme.ground[1], SHADE], 0.55);
  const kit = make().block(earth, [WIDTH + 2 * THICK, 0.26, DEPTH + 2 * THICK], [0, -0.28, 0]);
  lay(kit, theme);
  if (theme.rug && room) {
    const dye = pickFor(room.id, ["#a8403f", "#3f5f9c", "#3f7d6b"]);
    kit
      .block(dye, [3, 0.008, 2], [-0.2, 0, 0.3])
      .block("#e8cf9a", [2.76, 0.01, 1.76], [-0.2, 0, 0.3])
      .block(dye, [2.64, 0.012, 1.64], [-0.2, 0, 0.3]);
  }
  for (const side of SIDES) {
    const at = new Vector3(0, 0, -side.out).applyAxisAngle(UP, side.turn);
    kit.place(raise(theme, exits, side, room !== undefined).done(), at.toArray(), side.turn);
  }
  climb(
    kit,
    exits,
    !room ? ["#3a4160", "#2f3550"] : theme.walls === "stone" ? ["#b4b0ab", "#7f7b85"] : [OAK, WALNUT],
    theme.outdoors,
  );
  return kit.done();
}

import { Kit, type Triple } from "../../../scene/kit";

export const OAK = "#b9834f";
export const WALNUT = "#7d4e30";
export const SHADE = "#2b2029";
export const BRASS = "#f2c04e";
export const IRON = "#5b6274";
export const STEEL = "#c3ccd9";
export const STONE = "#b4b0ab";
export const CREAM = "#fbf3df";
export const RED = "#d5483f";
export const LEAF = "#4f9e48";
export const FLAME = "#ffe27a";
export const GLASS = "#bfe8f5";
export const QUARTER = Math.PI / 2;
/** Turns an upright tube to lie along x, or along z. */
export const ACROSS = { turn: [0, 0, QUARTER] as Triple };
export const FACING = { turn: [QUARTER, 0, 0] as Triple };

const SWING = 2;

/** What a thing's facts and name say about how to build it. */
export interface Look {
  open: boolean;
  locked: boolean;
  lit: boolean;
  transparent: boolean;
  container: boolean;
  /** From a word such as "green" or "brass". */
  tint?: string;
}

export type Builder = (look: Look) => Joinery;

/** A kit for what stands in a room, where a person is 1.2 high. It also says where other things go. */
export class Joinery extends Kit {
  /** Where things are put on it. Without one, its very top. */
  surface?: Triple;
  /** Where things in it are seen. Without one, its surface. */
  hollow?: Triple;
  /** Where it shines from. */
  flame?: Triple;
  /** It hangs on a wall as it is, and needs no bracket. */
  flat = false;

  /** A box that stands on a point. */
  block(colour: string, size: Triple, [x, y, z]: Triple = [0, 0, 0]): this {
    return this.box(colour, size, [x, y + size[1] / 2, z]);
  }

  /** A tube that stands on a point, given as top radius, bottom radius and height. */
  drum(colour: string, size: Triple, [x, y, z]: Triple = [0, 0, 0], sides = 10): this {
    return this.tube(colour, [...size, sides], [x, y + size[2] / 2, z]);
  }

  legs(colour: string, [width, height, depth]: Triple, thickness = 0.07, y = 0): this {
    return this.both((x) =>
      this.both((z) => this.block(colour, [thickness, height, thickness], [(x * width) / 2, y, (z * depth) / 2])),
    );
  }

  /** Adds a part that is built from its hinge along x, to the right or, with a side of -1, to the left. */
  hinged(leaf: Kit, hinge: Triple, side: number, open: boolean): this {
    return this.place(leaf.done(), hinge, open ? -side * SWING : 0);
  }

  /** Adds a part that is built forward from a hinge at its back. */
  lidded(lid: Kit, hinge: Triple, open: boolean): this {
    return this.place(lid.done().rotateX(open ? -1.85 : 0), hinge);
  }

  /** Adds a part that leans back, so that it can be seen from above. */
  leaning(part: Kit, angle = 0.9): this {
    return this.place(part.done().rotateX(-angle), [0, 0.02, 0.08]);
  }

  padlock({ locked }: Look, [x, y, z]: Triple): this {
    return !locked
      ? this
      : this.box(BRASS, [0.15, 0.13, 0.05], [x, y, z])
          .ring(STEEL, [0.05, 0.015, 8], [x, y + 0.08, z], FACING)
          .box(SHADE, [0.025, 0.055, 0.01], [x, y, z + 0.03]);
  }

  bears(at: Triple): this {
    this.surface = at;
    return this;
  }

  holds(at: Triple): this {
    this.hollow = at;
    return this;
  }

  burns({ lit }: Look, at: Triple, size = 0.035): this {
    this.flame = at;
    return lit ? this.ball(FLAME, [size, size * 1.8, size], at) : this;
  }

  hangs(): this {
    this.flat = true;
    return this;
  }
}

export const make = () => new Joinery();

import {
  Box3,
  type BufferGeometry,
  Color,
  Group,
  MathUtils,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  type Ray,
  Vector3,
} from "three";
import { colourOf } from "../../palette";
import { Kit, scatter } from "../../scene/kit";
import { modelFor } from "../../scene/models";
import { Flock, type Placing } from "./Flock";
import { type Look, type Piece, pieces } from "./model";

/** A small character is drawn larger than life, so that it can be read from across the board. */
export function lifeSizeOf(model: BufferGeometry): number {
  return MathUtils.clamp(1.05 / (model.boundingBox?.max.y ?? 1), 1.05, 1.35);
}

const LONGEST_WALK = 4;
const POP_MILLIS = 280;
const BITE_MILLIS = 520;
const MOST_MODELS = 1200;
const PATCH = new Kit().tube("#a88457", [0.62, 0.64, 0.012, 8], [0, 0.006, 0]).done();
/** A character stands on a disc of its colour on the map, which sets it off from any ground. */
const BASE = new Kit()
  .tube("#ffffff", [0.4, 0.4, 0.01, 16], [0, 0, 0])
  .tube("#606060", [0.34, 0.34, 0.012, 16], [0, 0.002, 0])
  .done();
const GLASS = new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.3, depthWrite: false });
const TREMBLING = new Set(["scared", "frantic"]);

/** A piece as it is drawn, on its way to where it really is. */
class Figure {
  x: number;
  z: number;
  yaw: number;
  look: Look;
  /** Its place among those who share its cell. */
  aside = 0;
  walk = { fromX: 0, fromZ: 0, toX: 0, toZ: 0, start: 0, millis: 0 };
  goneAt = Number.POSITIVE_INFINITY;
  ateAt = Number.NEGATIVE_INFINITY;
  seenIn = 0;

  constructor(
    piece: Piece,
    readonly bornAt: number,
  ) {
    this.x = this.walk.toX = piece.x;
    this.z = this.walk.toZ = piece.y;
    this.look = piece.look;
    this.yaw = yawOf(piece.look) ?? (piece.look.role === "agent" ? scatter(piece.x, piece.y) * 2 - 1 : 0);
  }

  get model(): BufferGeometry {
    return modelOf(this.look);
  }

  get scale(): number {
    return this.look.role === "agent" ? lifeSizeOf(this.model) : 1;
  }

  get height(): number {
    return (this.model.boundingBox?.max.y ?? 1) * this.scale;
  }
}

const models = new WeakMap<Look, BufferGeometry>();
const tints = new WeakMap<Look, Color>();

function modelOf(look: Look): BufferGeometry {
  if (!models.has(look)) {
    models.set(look, look.role === "mark" ? PATCH : modelFor(look.chain, look.role === "agent"));
  }
  return models.get(look) as BufferGeometry;
}

function tintOf(look: Look): Color {
  if (!tints.has(look)) {
    tints.set(look, new Color(look.role === "mark" ? "#a88457" : colourOf(look.kind)));
  }
  return tints.get(look) as Color;
}

export function yawOf({ heading }: Look): number | undefined {
  return heading === undefined ? undefined : Math.PI - MathUtils.degToRad(heading);
}

/** The angle to turn through, the short way round. */
export function turnBetween(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

/** The square of the board that is worth drawing. */
export interface Reach {
  centre: Vector3;
  radius: number;
}

/** Draws every piece, and moves it smoothly from one tick to the next. */
export class Crowd {
  readonly group = new Group();
  readonly figures = new Map<string, Figure>();
  /** Whose eyes the camera is behind. */
  hidden: string | undefined;
  /** Scenery within a cell or so of this point would hide what the camera is on, and is drawn as if of glass. */
  veil: Vector3 | undefined;

  private readonly flocks = new Map<BufferGeometry, Flock>();
  private readonly veiled = new Map<BufferGeometry, Flock>();
  private readonly bases = new Flock(this.group, BASE, new MeshBasicMaterial({ vertexColors: true }));
  private readonly dots = new Flock(this.group, new PlaneGeometry().rotateX(-Math.PI / 2), new MeshBasicMaterial());
  private round = 0;

  /** Sets every figure off toward its piece, to arrive in so long. */
  catchUp(now: number, millis: number): void {
    const opening = this.round++ === 0 || millis === 0;
    const sharing = new Map<number, number>();
    for (const piece of pieces.values()) {
      let figure = this.figures.get(piece.id);
      if (!figure || figure.goneAt < Number.POSITIVE_INFINITY) {
        figure = new Figure(piece, opening ? Number.NEGATIVE_INFINITY : now);
        this.figures.set(piece.id, figure);
      }
      figure.seenIn = this.round;
      figure.look = piece.look;
      if (piece.look.role === "agent" && piece.look.burden !== "carried") {
        const cell = (piece.y << 16) | piece.x;
        figure.aside = sharing.get(cell) ?? 0;
        sharing.set(cell, figure.aside + 1);
      }
      const toX = piece.x + (figure.aside && 0.32 * Math.sin(figure.aside * 2.2));
      const toZ = piece.y + (figure.aside && 0.32 * Math.cos(figure.aside * 2.2));
      if (toX !== figure.walk.toX || toZ !== figure.walk.toZ) {
        const leaps = Math.abs(toX - figure.x) + Math.abs(toZ - figure.z) > LONGEST_WALK;
        figure.walk = { fromX: figure.x, fromZ: figure.z, toX, toZ, start: now, millis: leaps ? 0 : millis };
      }
    }
    for (const figure of this.figures.values()) {
      if (figure.seenIn !== this.round) {
        // What is eaten stays until its eater has got there.
        figure.goneAt = Math.min(figure.goneAt, opening ? Number.NEGATIVE_INFINITY : now + millis * 0.7);
      }
    }
  }

  bite(id: string, when: number): void {
    const eater = this.figures.get(id);
    if (eater) {
      eater.ateAt = when;
    }
  }

  /** Says whether anything is still moving. */
  draw(now: number, seconds: number, { centre, radius }: Reach): boolean {
    const near: [string, Figure][] = [];
    let moving = false;
    for (const entry of this.figures) {
      const [id, figure] = entry;
      const { fromX, fromZ, toX, toZ, start, millis } = figure.walk;
      const along = millis ? Math.min(1, (now - start) / millis) : 1;
      figure.x = MathUtils.lerp(fromX, toX, along);
      figure.z = MathUtils.lerp(fromZ, toZ, along);
      if (now > figure.goneAt + POP_MILLIS) {
        this.figures.delete(id);
      } else if (Math.abs(figure.x - centre.x) <= radius && Math.abs(figure.z - centre.z) <= radius) {
        near.push(entry);
        moving ||= along < 1 || figure.goneAt < Number.POSITIVE_INFINITY;
      }
    }

    for (const flock of this.allFlocks()) {
      flock.clear();
    }
    const asDots = near.filter(([, figure]) => figure.look.role !== "mark").length > MOST_MODELS;
    for (const [id, figure] of near) {
      if (asDots) {
        const { role } = figure.look;
        const scale = role === "agent" ? Math.max(0.9, radius / 220) : role === "thing" ? 0.6 : 1;
        this.dots.add({ x: figure.x, y: role === "agent" ? 0.3 : 0.15, z: figure.z, scale, tint: tintOf(figure.look) });
      } else {
        moving = this.turn(figure, seconds) || moving;
        moving ||= now < figure.bornAt + POP_MILLIS || now < figure.ateAt + BITE_MILLIS;
        if (id !== this.hidden) {
          this.pose(figure, now);
        }
      }
    }
    for (const flock of this.allFlocks()) {
      flock.show();
    }
    return moving;
  }

  /** The nearest piece that a ray passes through. */
  hitBy(ray: Ray): Piece | undefined {
    const box = new Box3();
    const point = new Vector3();
    let best: { id: string; distance: number } | undefined;
    for (const [id, { x, z, height, look }] of this.figures) {
      box.min.set(x - 0.38, 0, z - 0.38);
      box.max.set(x + 0.38, height, z + 0.38);
      if (look.role !== "mark" && id !== this.hidden && ray.intersectBox(box, point)) {
        const distance = point.distanceTo(ray.origin) - (look.role === "agent" ? 0.5 : 0);
        best = best && best.distance < distance ? best : { id, distance };
      }
    }
    return best && pieces.get(best.id);
  }

  private turn(figure: Figure, seconds: number): boolean {
    const left = turnBetween(figure.yaw, yawOf(figure.look) ?? figure.yaw);
    const settled = Math.abs(left) < 0.02 || figure.walk.millis === 0;
    figure.yaw += settled ? left : left * Math.min(1, seconds * 14);
    return !settled;
  }

  private pose(figure: Figure, now: number): void {
    const { x, z, yaw, look, walk } = figure;
    const along = walk.millis ? Math.min(1, (now - walk.start) / walk.millis) : 1;
    const stride = along < 1 ? Math.sin(along * Math.PI * 4) : 0;
    const bite = (now - figure.ateAt) / BITE_MILLIS;
    const grown = MathUtils.smoothstep(now - figure.bornAt, 0, POP_MILLIS);
    const left = 1 - MathUtils.smoothstep(now - figure.goneAt, 0, POP_MILLIS);
    const placing: Placing = { x, y: Math.abs(stride) * 0.06, z, yaw, stride, scale: figure.scale * grown * left };

    if (bite > 0 && bite < 1) {
      placing.pitch = 0.55 * Math.abs(Math.sin(bite * Math.PI * 2));
    } else if (look.mood === "angry") {
      placing.pitch = 0.12;
    } else if (TREMBLING.has(look.mood ?? "")) {
      placing.pitch = -0.14;
      placing.yaw = yaw + stride * 0.18;
    } else if (look.mood === "sleepy") {
      placing.y = -0.14;
    }
    if (look.burden === "carried") {
      Object.assign(placing, { y: 0.7, pitch: -0.5, scale: 0.95 * left });
    } else if (look.burden === "trapped") {
      Object.assign(placing, { y: -0.12, pitch: 0.4 });
    } else if (look.burden === "laden") {
      const sack = { ...placing, x: x - Math.sin(yaw) * 0.3, y: placing.y + 0.42, z: z - Math.cos(yaw) * 0.3 };
      this.flockOf(modelFor(["sack"])).add(sack);
    } else if (look.burden === "burning") {
      this.flockOf(modelFor(["fire"])).add({ ...placing, y: figure.height * 0.4 });
    }
    if (look.role === "agent" && look.burden !== "carried") {
      this.bases.add({ x, y: 0.02, z, scale: grown * left, tint: tintOf(look) });
    }
    const inTheWay =
      look.role === "scenery" && figure.height > 0.8 && this.veil && Math.hypot(x - this.veil.x, z - this.veil.z) < 0.8;
    this.flockOf(figure.model, inTheWay).add(placing);
  }

  private allFlocks(): Flock[] {
    return [this.dots, this.bases, ...this.flocks.values(), ...this.veiled.values()];
  }

  private flockOf(model: BufferGeometry, veiled = false): Flock {
    const flocks = veiled ? this.veiled : this.flocks;
    const flock = flocks.get(model) ?? new Flock(this.group, model, veiled ? GLASS : undefined);
    flocks.set(model, flock);
    return flock;
  }
}

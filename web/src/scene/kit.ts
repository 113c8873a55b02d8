import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  TorusGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Triple = [number, number, number];

interface Pose {
  /** Radians about x, y and z. */
  turn?: Triple;
  /** A leg or an arm: how far, and which way, its lower end swings in a stride. */
  swing?: number;
  /** A wing: how far its outer end beats. */
  flap?: number;
}

/** Builds one low-poly model from coloured solids. A cell is 1 wide, the ground is at y = 0, and a model faces +z. */
export class Kit {
  private readonly parts: BufferGeometry[] = [];

  box(colour: string, size: Triple, at: Triple, pose: Pose = {}): this {
    return this.add(new BoxGeometry(...size), colour, at, pose);
  }

  /** The size gives its three radii. */
  ball(colour: string, size: Triple | number, at: Triple, pose: Pose = {}): this {
    const radii: Triple = typeof size === "number" ? [size, size, size] : size;
    const detail = Math.max(...radii) > 0.12 ? 1 : 0;
    return this.add(new IcosahedronGeometry(1, detail).scale(...radii), colour, at, pose);
  }

  rock(colour: string, size: Triple, at: Triple, pose: Pose = {}): this {
    return this.add(new IcosahedronGeometry(1, 0).scale(...size), colour, at, pose);
  }

  /** An upright tube, given as top radius, bottom radius, height and sides. */
  tube(colour: string, [top, bottom, height, sides = 7]: [...Triple, number?], at: Triple, pose: Pose = {}): this {
    return this.add(new CylinderGeometry(top, bottom, height, sides), colour, at, pose);
  }

  cone(colour: string, [radius, height, sides]: [number, number, number?], at: Triple, pose: Pose = {}): this {
    return this.tube(colour, [0, radius, height, sides ?? 5], at, pose);
  }

  /** A ring that lies flat, given as radius, thickness and sides. */
  ring(colour: string, [radius, thickness, sides]: Triple, at: Triple, pose: Pose = {}): this {
    return this.add(new TorusGeometry(radius, thickness, 4, sides).rotateX(Math.PI / 2), colour, at, pose);
  }

  /** A triangular prism that stands on its base, with its ridge along z. */
  gable(colour: string, [width, height, depth]: Triple, at: Triple, pose: Pose = {}): this {
    const prism = new CylinderGeometry(1, 1, 1, 3).rotateX(-Math.PI / 2).translate(0, 0.5, 0);
    return this.add(prism.scale(width / Math.sqrt(3), height / 1.5, depth), colour, at, pose);
  }

  /** Builds the left side, and then the right. */
  both(build: (side: number) => void): this {
    build(-1);
    build(1);
    return this;
  }

  /** Adds a finished model. */
  place(model: BufferGeometry, at: Triple, turn = 0, scale = 1): this {
    this.parts.push(
      model
        .clone()
        .scale(scale, scale, scale)
        .rotateY(turn)
        .translate(...at),
    );
    return this;
  }

  done(): BufferGeometry {
    const model = mergeGeometries(this.parts);
    model.computeBoundingBox();
    return model;
  }

  private add(
    solid: BufferGeometry,
    colour: string,
    at: Triple,
    { turn = [0, 0, 0], swing = 0, flap = 0 }: Pose,
  ): this {
    const part = solid.index ? solid.toNonIndexed() : solid;
    const rotation = new Quaternion().setFromEuler(new Euler(...turn));
    part.applyMatrix4(new Matrix4().compose(new Vector3(...at), rotation, new Vector3(1, 1, 1)));
    part.deleteAttribute("uv");
    part.computeVertexNormals();
    part.computeBoundingBox();

    const points = part.getAttribute("position");
    const top = part.boundingBox?.max.y ?? 0;
    const colours = new BufferAttribute(new Float32Array(points.count * 3), 3);
    const sways = new BufferAttribute(new Float32Array(points.count * 2), 2);
    const { r, g, b } = new Color(colour);
    for (let point = 0; point < points.count; point++) {
      colours.setXYZ(point, r, g, b);
      sways.setXY(point, flap * Math.abs(points.getX(point)), swing * (top - points.getY(point)));
    }
    this.parts.push(part.setAttribute("color", colours).setAttribute("sway", sways));
    return this;
  }
}

/** Numbers from 0 to 1 that are the same every time, so that a world always looks the same. */
export function scatter(x: number, y: number, salt = 0): number {
  const noise = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return noise - Math.floor(noise);
}

import type { BufferGeometry, Object3D, Vector3 } from "three";
import type { Layout, Piece } from "./model";

export interface Pose {
  at: Vector3;
  /** Radians about the upright. */
  heading: number;
  scale: number;
}

/** How one sort of puzzle looks. It is built for one cast and one list of places. */
export interface StageSet {
  /** What never moves. */
  scenery: BufferGeometry;
  /** What it moves itself, such as a boat. */
  props: Object3D[];
  /** What the camera looks at, and the width that it must take in. */
  view: { centre: Vector3; width: number; pitch: number };
  /** Where a place's name goes. */
  signAt(place: string): Vector3 | undefined;
  /** Undefined for a piece that one of its props stands for. */
  modelOf(piece: Piece): BufferGeometry | undefined;
  /** Everything part-way from one layout to the next, from 0 to 1. */
  arrange(from: Layout, to: Layout, along: number): Map<string, Pose>;
}

/** From 0 to 1, gently, as `along` goes from `start` to `end`. */
export function during(along: number, start: number, end: number): number {
  const part = Math.min(1, Math.max(0, (along - start) / (end - start)));
  return part * part * (3 - 2 * part);
}

export function hop(from: Vector3, to: Vector3, along: number, height: number): Vector3 {
  const at = from.clone().lerp(to, along);
  return at.setY(at.y + height * Math.sin(Math.PI * along));
}

export function placeIn(layout: Layout, id: string): string | undefined {
  return layout.pieces.find((piece) => piece.id === id)?.at;
}

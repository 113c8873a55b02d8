import { type BufferGeometry, Color, Vector3 } from "three";
import { Kit } from "../../scene/kit";
import { inOrder, type Layout, type Piece } from "./model";
import { during, type Pose, type StageSet } from "./set";

const APART = 3.4;
const TALLEST = 2.1;

export function isPegs({ places }: Layout): boolean {
  return places.length > 0 && places.every(({ shapes }) => shapes.includes("peg"));
}

const sizeOf = ({ numbers }: Piece) => numbers.size ?? 0;

/** Discs on pegs, the largest lowest. */
export function pegs(first: Layout): StageSet {
  const order = inOrder(first.places).map(({ id }) => id);
  const xOf = (peg: string) => (order.indexOf(peg) - (order.length - 1) / 2) * APART;
  const sizes = [...new Set(first.pieces.map(sizeOf))].sort((one, other) => one - other);
  const thickness = Math.min(0.4, TALLEST / first.pieces.length);
  const height = thickness * first.pieces.length + 0.45;
  const models = new Map<number, BufferGeometry>();

  function restingIn({ pieces }: Layout): Map<string, Vector3> {
    const heights = new Map<string, number>();
    const largestFirst = [...pieces].sort((one, other) => sizeOf(other) - sizeOf(one));
    return new Map(
      largestFirst.map(({ id, at }) => {
        const below = heights.get(at) ?? 0;
        heights.set(at, below + thickness);
        return [id, new Vector3(xOf(at), below, 0)];
      }),
    );
  }

  function arrange(from: Layout, to: Layout, along: number): Map<string, Pose> {
    const before = restingIn(from);
    return new Map(
      [...restingIn(to)].map(([id, end]) => {
        const start = before.get(id) ?? end;
        const at = start.clone().lerp(end, during(along, 0.28, 0.72));
        if (start.x !== end.x) {
          const lift = during(along, 0, 0.34) - during(along, 0.66, 1);
          const resting = along < 0.5 ? start.y : end.y;
          at.y = resting + (height + 0.15 - resting) * lift;
        }
        return [id, { at, heading: 0, scale: 1 }];
      }),
    );
  }

  function modelOf(piece: Piece): BufferGeometry {
    const rank = sizes.indexOf(sizeOf(piece));
    const share = sizes.length > 1 ? rank / (sizes.length - 1) : 1;
    const radius = 0.5 + share * 1.02;
    const colour = `#${new Color().setHSL(0.01 + share * 0.6, 0.78, 0.3).getHexString()}`;
    const model =
      models.get(rank) ??
      new Kit()
        .tube(colour, [radius, radius - 0.07, thickness * 0.2, 28], [0, thickness * 0.1, 0])
        .tube(colour, [radius, radius, thickness * 0.6, 28], [0, thickness * 0.5, 0])
        .tube(colour, [radius - 0.07, radius, thickness * 0.2, 28], [0, thickness * 0.9, 0])
        .done();
    models.set(rank, model);
    return model;
  }

  const width = order.length * APART + 0.4;
  const table = new Kit()
    .box("#c08f5a", [width, 0.3, 3.8], [0, -0.15, 0])
    .box("#8a5f38", [width + 0.4, 0.25, 4.2], [0, -0.42, 0]);
  for (const peg of order) {
    table
      .tube("#f0dcb4", [0.11, 0.11, height, 12], [xOf(peg), height / 2, 0])
      .ball("#f0dcb4", 0.13, [xOf(peg), height, 0]);
  }
  return {
    scenery: table.done(),
    props: [],
    view: { centre: new Vector3(0, 0.75, 0), width: width + 4.5, pitch: 0.3 },
    signAt: (place) => new Vector3(xOf(place), -0.5, 2.15),
    modelOf,
    arrange,
  };
}

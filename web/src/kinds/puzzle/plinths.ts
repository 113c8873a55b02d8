import { Vector3 } from "three";
import { Kit } from "../../scene/kit";
import { modelFor } from "../../scene/models";
import { inOrder, type Layout } from "./model";
import { during, hop, type Pose, placeIn, type StageSet } from "./set";

const APART = 4.4;
const RADIUS = 1.9;
const GOLDEN_ANGLE = 2.39996;

/** Any other puzzle: a plinth for each place, with what is there standing on it. */
export function plinths(first: Layout): StageSet {
  const order = inOrder(first.places).map(({ id }) => id);
  const across = order.length > 4 ? Math.ceil(Math.sqrt(order.length)) : order.length;
  const deep = Math.ceil(order.length / across);
  const count = first.pieces.length;

  function centreOf(place: string | undefined): Vector3 {
    const number = order.indexOf(place ?? "");
    const [x, z] = [(number % across) - (across - 1) / 2, Math.floor(number / across) - (deep - 1) / 2];
    return new Vector3(x * APART, 0, z * APART);
  }

  /** Each piece has the same spot on every plinth, so that it stays still while others come and go. */
  function spot(number: number, place: string | undefined): Vector3 {
    const out = count > 1 ? RADIUS * 0.75 * Math.sqrt((number + 0.5) / count) : 0;
    const angle = number * GOLDEN_ANGLE;
    return centreOf(place).add(new Vector3(-out * Math.cos(angle), 0, out * Math.sin(angle)));
  }

  const kit = new Kit().box("#7dbb55", [across * APART + 1, 0.3, deep * APART + 1], [0, -0.45, 0]);
  for (const place of order) {
    const { x, z } = centreOf(place);
    kit.tube("#ddd2bb", [RADIUS, RADIUS + 0.12, 0.3, 20], [x, -0.15, z]);
  }
  return {
    scenery: kit.done(),
    props: [],
    view: { centre: new Vector3(0, 0.3, 0), width: Math.max(10, across * APART + 2, deep * APART * 2), pitch: 0.55 },
    signAt: (place) => centreOf(place).add(new Vector3(0, -0.5, RADIUS + 0.3)),
    modelOf: (piece) => modelFor(piece.shapes, piece.agent),
    arrange: (from, to, along) =>
      new Map(
        to.pieces.map(({ id, at }, number): [string, Pose] => {
          const was = placeIn(from, id) ?? at;
          const where = hop(spot(number, was), spot(number, at), during(along, 0, 1), was === at ? 0 : 1.5);
          return [id, { at: where, heading: 0, scale: Math.min(1.4, 3 / Math.sqrt(count)) }];
        }),
      ),
  };
}

import { type BufferGeometry, Vector3 } from "three";
import { Kit, scatter, type Triple } from "../../scene/kit";
import { addModels, meshOf, modelFor } from "../../scene/models";
import { person } from "../../scene/models/people";
import { inOrder, type Layout, type Piece } from "./model";
import { during, hop, type Pose, placeIn, type StageSet } from "./set";

const HALF_RIVER = 2.3;
const HALF_LAND = 11;
const BACK = -4.2;
const FRONT = 8;
const WATER = -0.22;
const BOARDED = 0.22;
const LANDED = 0.78;
const WOOD = "#9a6a3f";

addModels({
  missionary: () =>
    person("#f3ead8", "#5a4634")
      .cone("#f3ead8", [0.22, 0.5, 7], [0, 0.3, 0])
      .tube("#3d3446", [0.2, 0.24, 0.025, 8], [0, 0.82, 0])
      .ball("#3d3446", [0.13, 0.1, 0.13], [0, 0.85, 0])
      .box("#8c2f39", [0.12, 0.15, 0.04], [0.1, 0.42, 0.17]),
  // The puzzle's word, drawn as a fairy-tale ogre with a napkin.
  cannibal: () => {
    const kit = person("#8a4fb5", "#43305c", "#8fbf6a").gable("#ffffff", [0.22, 0.17, 0.03], [0, 0.6, 0.13], {
      turn: [0, 0, Math.PI],
    });
    return kit.both((side) => {
      kit.cone("#fff4e2", [0.035, 0.14, 4], [side * 0.11, 0.88, 0.01], { turn: [0, 0, -side * 0.5] });
      kit.cone("#ffffff", [0.016, 0.06, 4], [side * 0.05, 0.67, 0.15]);
    });
  },
});

export function isRiver({ places }: Layout): boolean {
  return places.length === 2 && places.every(({ shapes }) => shapes.includes("bank"));
}

const isBoat = ({ shapes }: Piece) => shapes.includes("boat");
const isPassenger = ({ shapes }: Piece) => shapes.includes("passenger");

/** Two banks, and a boat that carries whatever changes sides. */
export function river(first: Layout): StageSet {
  const [left = "", right = ""] = inOrder(first.places).map(({ id }) => id);
  const sideOf = (place: string | undefined) => (place === left ? -1 : 1);
  const cast = first.pieces.filter((piece) => !isBoat(piece));
  cast.sort((one, other) => +isPassenger(one) - +isPassenger(other));
  const boat = meshOf(boatModel());

  const rows = Math.min(cast.length, Math.max(2, Math.round(Math.sqrt(cast.length * 1.1))));
  const files = Math.ceil(cast.length / rows);
  const gap = Math.min(1.25, 3.1 / files);
  const scale = gap * 1.08;

  function ashore(number: number, side: number): Vector3 {
    const row = number % rows;
    const x = HALF_RIVER + 0.95 + (Math.floor(number / rows) + (row % 2) * 0.5) * gap;
    return new Vector3(side * x, 0, (row - (rows - 1) / 2) * gap * 1.2 + 0.2);
  }

  /** A boat that is not a piece keeps with whoever is no passenger. */
  function mooring({ pieces }: Layout): number {
    return sideOf((pieces.find(isBoat) ?? pieces.find((piece) => !isPassenger(piece)))?.at);
  }

  function arrange(from: Layout, to: Layout, along: number): Map<string, Pose> {
    const [start, end] = [mooring(from), mooring(to)];
    const rowed = during(along, BOARDED - 0.04, LANDED + 0.04);
    const bob = start === end ? 0 : Math.sin(rowed * Math.PI * 4);
    boat.position.set((start + (end - start) * rowed) * (HALF_RIVER - 1.2), WATER + bob * 0.015, 0.2);
    boat.rotation.x = bob * 0.04;

    const moving = cast.filter(({ id }) => placeIn(from, id) !== placeIn(to, id));
    const abreast = moving.length > 3 ? 2 : 1;
    const benches = Math.ceil(moving.length / abreast);
    return new Map(
      cast.map((piece, number) => {
        const [was, is] = [sideOf(placeIn(from, piece.id)), sideOf(placeIn(to, piece.id))];
        const seat = moving.indexOf(piece);
        const pose = { at: ashore(number, is), heading: -is * 0.9, scale };
        if (seat >= 0 && start === end) {
          pose.at = hop(ashore(number, was), pose.at, during(along, 0, 1), 1.5);
        } else if (seat >= 0) {
          const ahead = (Math.floor(seat / abreast) - (benches - 1) / 2) * Math.min(0.9, 1.6 / benches) * end;
          const aboard = new Vector3(ahead, 0.14, ((seat % abreast) - (abreast - 1) / 2) * 0.36).add(boat.position);
          const boarded = hop(ashore(number, was), aboard, during(along, 0, BOARDED), 0.5);
          pose.at = hop(boarded, pose.at, during(along, LANDED, 1), 0.5);
          const facing = during(along, LANDED + 0.1, 1);
          pose.heading = end * 0.9 * (1 - facing) + pose.heading * facing;
        }
        return [piece.id, pose];
      }),
    );
  }

  return {
    scenery: valley(),
    props: [boat],
    view: { centre: new Vector3(0, 0.3, 0), width: 14.5, pitch: 0.52 },
    signAt: (place) => ([left, right].includes(place) ? new Vector3(sideOf(place) * 4.3, -0.3, 2.7) : undefined),
    modelOf: (piece) => (isBoat(piece) ? undefined : modelFor(piece.shapes, piece.agent)),
    arrange,
  };
}

function boatModel(): BufferGeometry {
  const kit = new Kit().box("#7a5230", [1.6, 0.16, 0.8], [0, 0.06, 0]);
  return kit
    .both((side) => {
      kit.box(WOOD, [1.6, 0.3, 0.07], [0, 0.17, side * 0.44], { turn: [side * 0.25, 0, 0] });
      kit.box("#e5483f", [1.62, 0.05, 0.1], [0, 0.33, side * 0.48]);
      kit.gable("#7a5230", [0.8, 0.36, 0.16], [side * 0.8, 0.06, 0], { turn: [Math.PI / 2, 0, (-side * Math.PI) / 2] });
      kit.box("#d9b77e", [0.05, 0.04, 1], [-0.1, 0.25, side * 0.75], { turn: [side * 0.42, side * 0.3, 0] });
      for (const half of [-1, 1]) {
        const turn: Triple = [0, side * half * 0.86, 0];
        kit.box(WOOD, [0.62, 0.3, 0.07], [side * 0.98, 0.18, half * 0.23], { turn });
        kit.box("#e5483f", [0.64, 0.05, 0.1], [side * 0.98, 0.34, half * 0.24], { turn });
      }
    })
    .done();
}

function valley(): BufferGeometry {
  const depth = FRONT - BACK;
  const z = (FRONT + BACK) / 2;
  const land = HALF_LAND - HALF_RIVER;
  const kit = new Kit()
    .box("#4aa8dd", [2 * HALF_RIVER + 0.2, 0.5, depth - 0.02], [0, WATER - 0.25, z])
    .box("#7a5a3c", [2 * HALF_LAND, 0.5, depth], [0, -0.95, z]);
  for (let ripple = 0; ripple < 36; ripple++) {
    const at: Triple = [(scatter(ripple, 1) * 2 - 1) * 1.9, WATER, BACK + 0.4 + (ripple / 36) * (depth - 0.8)];
    kit.box("#a5dcf5", [0.04, 0.01, 0.25 + scatter(ripple, 3) * 0.4], at);
  }
  return kit
    .both((side) => {
      const middle = side * (HALF_RIVER + land / 2);
      kit.box("#93704a", [land, 0.56, depth], [middle, -0.42, z]);
      kit.box("#7dbb55", [land - 0.4, 0.14, depth], [middle + side * 0.2, -0.07, z]);
      kit.box("#ecd9a4", [0.6, 0.14, depth - 0.01], [side * (HALF_RIVER + 0.14), -0.1, z], {
        turn: [0, 0, side * 0.2],
      });
      plant(kit, side);
    })
    .done();
}

/** Trees stand behind and beside the cast, and only what is low stands in front. */
function plant(kit: Kit, side: number): void {
  for (let tree = 0; tree < 11; tree++) {
    const luck = (salt: number) => scatter(tree, side, salt);
    const behind = tree < 8;
    const x = behind ? 3.3 + tree * 1.02 + luck(1) * 0.3 : 8.8 + luck(1) * 0.3;
    const z = behind ? -3.6 + luck(2) * 0.8 : -1.6 + (tree - 8) * 1.7;
    kit.place(modelFor([luck(3) < 0.5 ? "oak" : "pine"]), [side * x, 0, z], luck(4) * 6, 1 + luck(5) * 0.5);
  }
  for (let tuft = 0; tuft < 54; tuft++) {
    const luck = (salt: number) => scatter(tuft, side * 3, salt);
    const at: Triple = [side * (2.9 + luck(1) * 5.8), 0.05, BACK + 0.3 + luck(2) * 10];
    kit.cone("#5f9f43", [0.06, 0.14, 4], at);
    if (tuft % 3 === 0) {
      kit.ball(tuft % 2 ? "#fff4e2" : "#ffd75e", 0.045, [at[0], 0.15, at[2]]);
    }
  }
  for (const z of [-3.2, -2.1, 2.2, 3.4]) {
    kit.rock("#9aa3b2", [0.22, 0.16, 0.26], [side * (HALF_RIVER - 0.05), WATER + 0.05, z + side * 0.25]);
  }
}

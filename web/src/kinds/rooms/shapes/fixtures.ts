import { type Kit, scatter, type Triple } from "../../../scene/kit";
import { props } from "../../../scene/models/props";
import {
  ACROSS,
  BRASS,
  type Builder,
  CREAM,
  FACING,
  GLASS,
  IRON,
  type Joinery,
  LEAF,
  type Look,
  make,
  OAK,
  RED,
  SHADE,
  STEEL,
  STONE,
  WALNUT,
} from "./Joinery";

const SPINES = [RED, "#3f6fc9", "#3f9a78", BRASS, "#8c5fb5", CREAM];
const BONE = "#efe6cf";

/** One of a board's models, at the size of a room. */
export function enlarged(model: Kit, scale: number): Joinery {
  return make().place(model.done(), [0, 0, 0], 0, scale);
}

export function table({ tint }: Look, [width, height, depth]: Triple): Joinery {
  return make()
    .block(tint ?? OAK, [width, 0.07, depth], [0, height - 0.07, 0])
    .block(WALNUT, [width - 0.14, 0.09, depth - 0.14], [0, height - 0.16, 0])
    .legs(WALNUT, [width - 0.18, height - 0.07, depth - 0.18], 0.08);
}

function chair({ tint }: Look): Joinery {
  const kit = make().legs(WALNUT, [0.42, 0.34, 0.42], 0.06).block(OAK, [0.52, 0.05, 0.52], [0, 0.32, 0]);
  kit.both((side) => kit.block(WALNUT, [0.06, 0.55, 0.06], [side * 0.21, 0.34, -0.22]));
  kit.block(OAK, [0.46, 0.24, 0.04], [0, 0.62, -0.22]);
  return kit.block(tint ?? RED, [0.42, 0.05, 0.4], [0, 0.37, 0.03]).bears([0, 0.42, 0.05]);
}

function couch({ tint = "#4f86c6" }: Look): Joinery {
  const kit = make()
    .legs(WALNUT, [1.1, 0.08, 0.45])
    .block(tint, [1.2, 0.2, 0.56], [0, 0.08, 0])
    .block(tint, [1.2, 0.46, 0.16], [0, 0.28, -0.22]);
  kit.both((side) => {
    kit
      .block(tint, [0.16, 0.42, 0.6], [side * 0.58, 0.08, 0])
      .block("#8fb8e6", [0.47, 0.09, 0.42], [side * 0.245, 0.28, 0.07]);
  });
  return kit.bears([0, 0.37, 0.08]);
}

function counter(top: string, body: string): Joinery {
  const kit = make()
    .block(body, [1.15, 0.6, 0.5])
    .block(top, [1.25, 0.07, 0.6], [0, 0.6, 0])
    .block(SHADE, [1.16, 0.06, 0.51]);
  for (const x of [-0.37, 0, 0.37]) {
    kit.block(body, [0.29, 0.4, 0.05], [x, 0.13, 0.25]).ball(BRASS, 0.022, [x, 0.45, 0.29]);
  }
  return kit;
}

function sink(): Joinery {
  return make()
    .block(STONE, [0.3, 0.45, 0.3], [0, 0, -0.05])
    .block("#e6e4de", [0.85, 0.2, 0.55], [0, 0.45, 0])
    .block("#8fd0e8", [0.62, 0.205, 0.34], [0, 0.45, 0.04])
    .drum(BRASS, [0.025, 0.025, 0.26], [0, 0.65, -0.22])
    .tube(BRASS, [0.025, 0.025, 0.18], [0, 0.9, -0.14], FACING)
    .bears([0.2, 0.655, 0.08]);
}

function stove(): Joinery {
  const kit = make()
    .legs(SHADE, [0.7, 0.12, 0.42])
    .block("#414656", [0.82, 0.52, 0.54], [0, 0.12, 0])
    .block(IRON, [0.9, 0.05, 0.6], [0, 0.64, 0]);
  kit.block(IRON, [0.5, 0.32, 0.04], [0, 0.2, 0.28]).drum("#414656", [0.08, 0.08, 0.9], [0.28, 0.68, -0.19]);
  for (const x of [-0.14, 0, 0.14]) {
    kit.block("#ff9d3c", [0.07, 0.18, 0.05], [x, 0.27, 0.28]).ball(BRASS, 0.025, [x * 1.6, 0.58, 0.28]);
  }
  return kit
    .both((side) => kit.drum(SHADE, [0.12, 0.12, 0.015], [side * 0.2 - 0.05, 0.69, 0.08]))
    .bears([-0.05, 0.7, 0.08]);
}

function bookcase(): Joinery {
  const kit = make().block(SHADE, [1, 1.55, 0.05], [0, 0, -0.17]);
  kit.both((side) => kit.block(WALNUT, [0.06, 1.55, 0.38], [side * 0.5, 0, 0]));
  for (let shelf = 0; shelf < 5; shelf++) {
    kit.block(WALNUT, [1.08, 0.06, 0.4], [0, shelf * 0.38, 0]);
    for (let book = 0; shelf < 4 && book < 9; book++) {
      const luck = scatter(shelf, book);
      kit.block(
        SPINES[Math.floor(luck * 60) % SPINES.length] as string,
        [0.085, 0.19 + luck * 0.1, 0.22],
        [book * 0.1 - 0.4, shelf * 0.38 + 0.06, 0.04],
      );
    }
  }
  return kit;
}

function statue(): Joinery {
  const marble = "#e4e2e6";
  const kit = make()
    .block(STONE, [0.66, 0.1, 0.66])
    .block(STONE, [0.52, 0.42, 0.52])
    .block(BRASS, [0.26, 0.1, 0.02], [0, 0.22, 0.26]);
  kit.both((side) => kit.block(marble, [0.11, 0.4, 0.13], [side * 0.08, 0.42, 0]));
  return kit
    .drum(marble, [0.17, 0.2, 0.42], [0, 0.76, 0], 7)
    .ball(marble, 0.14, [0, 1.32, 0])
    .ball(marble, [0.25, 0.09, 0.1], [0, 1.45, 0])
    .box(marble, [0.09, 0.42, 0.09], [0.3, 1.25, 0], { turn: [0, 0, -0.8] })
    .box(marble, [0.09, 0.36, 0.09], [-0.22, 0.97, 0], { turn: [0, 0, -0.2] });
}

function skeleton(): Joinery {
  const kit = make().block(WALNUT, [1.3, 0.08, 0.5]);
  for (let joint = 0; joint < 12; joint++) {
    const [x, y] = [joint * 0.115 - 0.75, 0.38 + 0.5 * Math.sin(joint * 0.15) + (joint > 9 ? (joint - 9) * 0.09 : 0)];
    kit.rock(BONE, [0.08, 0.03 + joint * 0.004, 0.05], [x, y, 0]);
    if (joint > 5 && joint < 10) {
      kit.ring(BONE, [0.15, 0.017, 8], [x, y - 0.15, 0], ACROSS);
    }
  }
  kit.both((side) => {
    kit
      .box(BONE, [0.06, 0.66, 0.06], [-0.17, 0.4, side * 0.13], { turn: [0, 0, 0.2] })
      .block(BONE, [0.2, 0.04, 0.09], [-0.04, 0.08, side * 0.13]);
    kit.ball(SHADE, 0.04, [0.62, 1.17, side * 0.085]);
  });
  return kit
    .box(BONE, [0.4, 0.17, 0.18], [0.7, 1.15, 0])
    .box(BONE, [0.34, 0.05, 0.14], [0.68, 0.99, 0], { turn: [0, 0, -0.3] });
}

function globe(): Joinery {
  return make()
    .drum(WALNUT, [0.05, 0.26, 0.14])
    .drum(WALNUT, [0.04, 0.04, 0.45])
    .ball("#4f9fd9", 0.29, [0, 0.74, 0])
    .ball("#8fc46a", [0.17, 0.15, 0.12], [0.04, 0.84, 0.17])
    .ball("#e0cf8a", [0.1, 0.14, 0.13], [0.2, 0.67, 0.05])
    .ring(BRASS, [0.33, 0.018, 14], [0, 0.74, 0], FACING);
}

function tree(): Joinery {
  const kit = enlarged(props.oak(), 1.35);
  for (let fruit = 0; fruit < 6; fruit++) {
    kit.ball(
      "#e3d95a",
      [0.05, 0.07, 0.05],
      [Math.sin(fruit * 0.7 - 1.4) * 0.6, 1.1 + scatter(fruit, 1) * 0.35, Math.cos(fruit * 0.7 - 1.4) * 0.6],
    );
  }
  return kit;
}

function bathChair(): Joinery {
  const kit = make()
    .block("#d9b36a", [0.56, 0.16, 0.75], [0, 0.22, 0.05])
    .block("#d9b36a", [0.56, 0.55, 0.1], [0, 0.34, -0.3])
    .block(RED, [0.44, 0.06, 0.5], [0, 0.38, 0]);
  kit.both((side) => {
    kit
      .ring(IRON, [0.28, 0.028, 12], [side * 0.33, 0.3, -0.1], ACROSS)
      .block("#b58a45", [0.06, 0.2, 0.55], [side * 0.26, 0.38, -0.03]);
    kit
      .box(STEEL, [0.015, 0.54, 0.02], [side * 0.33, 0.3, -0.1])
      .box(STEEL, [0.015, 0.02, 0.54], [side * 0.33, 0.3, -0.1]);
  });
  return kit
    .ring(IRON, [0.11, 0.025, 10], [0, 0.13, 0.52], ACROSS)
    .drum(IRON, [0.015, 0.015, 0.5], [0, 0.15, 0.5])
    .bears([0, 0.42, 0.03]);
}

function ladder(): Joinery {
  const kit = make();
  kit.both((side) => kit.block(OAK, [0.055, 1.45, 0.055], [side * 0.2, 0, 0]));
  for (let rung = 1; rung < 7; rung++) {
    kit.tube(WALNUT, [0.022, 0.022, 0.4], [0, rung * 0.21, 0], ACROSS);
  }
  return make().leaning(kit, 0.22);
}

function keg(): Joinery {
  const kit = make()
    .drum(WALNUT, [0.32, 0.26, 0.3])
    .drum(WALNUT, [0.26, 0.32, 0.3], [0, 0.3, 0])
    .drum(RED, [0.326, 0.326, 0.14], [0, 0.23, 0]);
  kit.both((side) => kit.ring(IRON, [0.285, 0.02, 10], [0, 0.3 + side * 0.2, 0]));
  return kit.tube(CREAM, [0.014, 0.014, 0.22], [0.04, 0.69, 0], { turn: [0, 0, -0.4] }).bears([0, 0.6, 0]);
}

function barbecue(): Joinery {
  const kit = make()
    .legs(STEEL, [0.36, 0.5, 0.36], 0.03)
    .drum("#33384a", [0.36, 0.2, 0.22], [0, 0.45, 0])
    .drum("#ff7a3c", [0.31, 0.2, 0.225], [0, 0.45, 0]);
  for (let bar = -2; bar <= 2; bar++) {
    kit.block(STEEL, [0.025, 0.02, 0.64 - Math.abs(bar) * 0.09], [bar * 0.11, 0.68, 0]);
  }
  return kit;
}

export const fixtures: Record<string, Builder> = {
  table: (look) => table(look, [1.15, 0.6, 0.7]),
  "low-table bench stool": (look) => table(look, [0.95, 0.34, 0.5]),
  "chair armchair seat throne": chair,
  "set-of-chairs": (look) =>
    make()
      .place(chair(look).done(), [-0.3, 0, 0], 0.3)
      .place(chair(look).done(), [0.32, 0, 0], -0.2)
      .bears([0, 0.42, 0.05]),
  "couch sofa": couch,
  counter: ({ tint }) => counter(OAK, tint ?? WALNUT),
  "island sideboard": ({ tint }) => counter("#e6e4de", tint ?? "#6fa39a"),
  "sink basin": sink,
  "stove oven range": stove,
  "bookcase bookshelf shelf shelves": bookcase,
  "bed cot": () =>
    make().legs(WALNUT, [0.85, 0.2, 1.35], 0.09).place(props.bed().done(), [0, 0.14, 0], 0, 1.7).bears([0, 0.36, 0.15]),
  "statue bust": statue,
  "skeleton fossil": skeleton,
  globe,
  "tv television": (look) =>
    table(look, [0.9, 0.32, 0.4])
      .block(SHADE, [0.2, 0.08, 0.1], [0, 0.32, 0])
      .block(SHADE, [0.95, 0.58, 0.06], [0, 0.38, 0])
      .block("#5fa8d9", [0.87, 0.5, 0.02], [0, 0.42, 0.03]),
  "bbq barbecue grill": barbecue,
  "tree oak": tree,
  "bush bushes shrub hedge": () =>
    enlarged(props.bush(), 1.5).place(props.bush().done(), [0.5, 0, -0.15], 1, 1.1).holds([0.1, 0.75, 0.3]),
  "plant fern": () =>
    make()
      .drum("#c9683f", [0.14, 0.1, 0.17])
      .rock(LEAF, [0.16, 0.2, 0.16], [0, 0.34, 0])
      .ball(RED, 0.045, [0.09, 0.3, 0.11])
      .ball(RED, 0.045, [-0.05, 0.42, 0.11]),
  "bath-chair wheelchair": bathChair,
  "see-saw": () =>
    make()
      .gable(STONE, [0.5, 0.36, 0.4], [0, 0, 0])
      .box(OAK, [1.7, 0.06, 0.34], [0, 0.39, 0], { turn: [0, 0, 0.12] }),
  ladder,
  keg,
  mirror: () => make().block(BRASS, [0.55, 0.8, 0.04]).block(GLASS, [0.45, 0.7, 0.05], [0, 0.05, 0]).hangs(),
  "sign notice": () =>
    make()
      .block(WALNUT, [0.7, 0.45, 0.04])
      .block(CREAM, [0.6, 0.35, 0.05], [0, 0.05, 0])
      .block(IRON, [0.42, 0.04, 0.06], [0, 0.26, 0])
      .block(IRON, [0.3, 0.04, 0.06], [0, 0.15, 0])
      .hangs(),
  cannon: () =>
    make()
      .tube(IRON, [0.11, 0.17, 1, 10], [0.1, 0.45, 0], { turn: [0, 0, -1.3] })
      .block(WALNUT, [0.6, 0.2, 0.3], [-0.1, 0.12, 0])
      .tube(OAK, [0.24, 0.24, 0.46, 10], [0, 0.24, 0], FACING),
};

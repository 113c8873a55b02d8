import type { Triple } from "../../../scene/kit";
import {
  ACROSS,
  BRASS,
  type Builder,
  CREAM,
  FACING,
  GLASS,
  IRON,
  type Joinery,
  type Look,
  make,
  OAK,
  RED,
  SHADE,
  STEEL,
  STONE,
  WALNUT,
} from "./Joinery";

const BOARD = 0.05;
const WICKER = "#d9b36a";

function panel(colour: string, trim: string, width: number, height: number, side: number, look: Look): Joinery {
  const middle = (side * width) / 2;
  const leaf = make().ball(trim, 0.035, [side * (width - 0.07), height * 0.52, 0.05]);
  if (look.transparent) {
    leaf.both((edge) => leaf.block(colour, [0.04, height, 0.04], [middle + (edge * (width - 0.04)) / 2, 0, 0]));
    return leaf.box(GLASS, [0.02, height * 0.3, 0.01], [middle, height * 0.75, 0], { turn: [0, 0, 0.6] });
  }
  return leaf
    .block(colour, [width - 0.015, height, 0.04], [middle, 0, 0])
    .block(colour, [width * 0.62, height * 0.36, 0.07], [middle, height * 0.08, 0])
    .block(colour, [width * 0.62, height * 0.36, 0.07], [middle, height * 0.56, 0]);
}

/** Opens at the front, with a door on each of some sides. */
function cupboard(look: Look, usual: string, [width, height, depth]: Triple, sides: number[], trim = BRASS): Joinery {
  const colour = look.tint ?? usual;
  const kit = make()
    .block(SHADE, [width - BOARD, height, BOARD], [0, 0, (BOARD - depth) / 2])
    .block(colour, [width + 0.06, 0.1, depth + 0.04])
    .block(colour, [width + 0.08, 0.06, depth + 0.08], [0, height, 0]);
  kit.both((side) => kit.block(colour, [BOARD, height, depth], [(side * (width - BOARD)) / 2, 0, 0]));
  for (const side of sides) {
    const leaf = panel(colour, trim, width / sides.length, height - 0.1, side, look);
    kit.hinged(leaf, [(-side * width) / 2, 0.1, depth / 2], side, look.open);
  }
  return kit
    .padlock(look, [0, height * 0.42, depth / 2 + 0.08])
    .bears([0, height + 0.06, 0])
    .holds([0, 0.1, depth * 0.25]);
}

function shelved(kit: Joinery, colour: string, width: number, y: number): Joinery {
  return kit.block(colour, [width, 0.04, 0.42], [0, y - 0.04, 0]).holds([0, y, 0.14]);
}

/** Opens at the top. Its floor is high, so that what is in it shows. */
export function trunk(look: Look, usual: string, [width, height, depth]: Triple, bands?: string): Joinery {
  const colour = look.tint ?? usual;
  const floor = look.transparent ? 0.04 : height - 0.04;
  const kit = make()
    .block(colour, [width, floor - 0.01, depth])
    .block(SHADE, [width - 0.06, floor, depth - 0.06]);
  const lid = make().block(colour, [width + 0.03, height * 0.24, depth + 0.03], [0, 0, depth / 2]);
  kit.legs(bands ?? colour, [width - 0.03, height, depth - 0.03], 0.05).both((side) => {
    kit.block(colour, [width, 0.05, 0.03], [0, height - 0.05, (side * (depth - 0.03)) / 2]);
    kit.block(colour, [0.03, 0.05, depth], [(side * (width - 0.03)) / 2, height - 0.05, 0]);
    if (bands) {
      kit.block(bands, [0.06, height, 0.02], [side * width * 0.28, 0, depth / 2]);
      lid.block(bands, [0.06, height * 0.27, depth + 0.05], [side * width * 0.28, 0, depth / 2]);
    }
  });
  return kit
    .lidded(lid, [0, height, -depth / 2], look.open)
    .padlock(look, [0, height * 0.75, depth / 2 + 0.04])
    .holds([0, floor, 0.03]);
}

function basket(look: Look, radius: number): Joinery {
  const kit = make()
    .drum(WICKER, [radius, radius * 0.8, radius])
    .drum(SHADE, [radius * 0.88, 0.1, radius + 0.005]);
  for (const up of [0.3, 0.65, 1]) {
    kit.ring("#b58a45", [radius * (0.8 + up * 0.2), 0.022, 10], [0, radius * up, 0]);
  }
  const lid = make()
    .drum(WICKER, [radius * 0.6, radius, 0.08], [0, 0, radius])
    .ball(WALNUT, 0.035, [0, 0.1, radius]);
  return kit
    .lidded(lid, [0, radius, -radius], look.open)
    .padlock(look, [0, radius * 0.7, radius])
    .holds([0, radius, 0]);
}

function drawers(look: Look, [width, height, depth]: Triple, rows: number): Joinery {
  const colour = look.tint ?? WALNUT;
  const kit = make()
    .block(colour, [width, height, depth])
    .block(OAK, [width + 0.06, 0.05, depth + 0.06], [0, height, 0]);
  const step = (height - 0.08) / rows;
  for (let row = 0; row < rows; row++) {
    const out = look.open && row === rows - 1 ? 0.36 : 0.03;
    const y = 0.07 + row * step;
    kit.block(OAK, [width - 0.1, step - 0.04, out], [0, y, (depth + out) / 2]);
    kit.block(SHADE, [width - 0.16, step - 0.035, out - 0.029], [0, y, (depth + out - 0.04) / 2]);
    kit.both((side) => kit.ball(BRASS, 0.028, [side * width * 0.25, y + step / 2 - 0.02, depth / 2 + out + 0.015]));
  }
  return kit
    .padlock(look, [0, height * 0.7, depth / 2 + 0.07])
    .bears([0, height + 0.05, 0])
    .holds([0, height - 0.04, depth / 2 + 0.2]);
}

function desk(look: Look): Joinery {
  const kit = make()
    .block(look.tint ?? WALNUT, [1.25, 0.07, 0.62], [0, 0.55, 0])
    .block("#3f7d5c", [0.85, 0.075, 0.42], [0, 0.55, 0]);
  kit.both((side) => {
    kit.block(WALNUT, [0.34, 0.55, 0.54], [side * 0.42, 0, 0]);
    for (const y of [0.06, 0.3]) {
      kit.block(OAK, [0.27, 0.2, 0.03], [side * 0.42, y, 0.28]).ball(BRASS, 0.025, [side * 0.42, y + 0.1, 0.3]);
    }
  });
  const z = look.open ? 0.45 : 0.1;
  kit.block(OAK, [0.48, 0.1, 0.36], [0, 0.43, z]).block(SHADE, [0.42, 0.105, 0.3], [0, 0.43, z]);
  return kit.padlock(look, [0, 0.42, 0.33]).bears([0, 0.625, 0]).holds([0, 0.535, 0.48]);
}

function displayCase(look: Look): Joinery {
  const kit = make()
    .block(WALNUT, [0.85, 0.5, 0.55])
    .block("#8c2f4a", [0.78, 0.53, 0.48])
    .legs(BRASS, [0.8, 0.5, 0.5], 0.03, 0.5);
  const lid = make();
  lid.both((side) => {
    lid
      .block(BRASS, [0.83, 0.03, 0.03], [0, 0, 0.25 + side * 0.25])
      .block(BRASS, [0.03, 0.03, 0.5], [side * 0.4, 0, 0.25]);
    lid.box(GLASS, [0.02, 0.005, 0.25], [0.15 + side * 0.04, 0.02, 0.25], { turn: [0, -0.6, 0] });
  });
  kit.block(GLASS, [0.78, 0.46, 0.01], [0, 0.53, -0.25]).block(GLASS, [0.01, 0.46, 0.48], [-0.4, 0.53, 0]);
  return kit.lidded(lid, [0, 1, -0.25], look.open).padlock(look, [0, 0.33, 0.3]).holds([0, 0.53, 0.03]);
}

function safe(look: Look): Joinery {
  const kit = shelved(cupboard({ ...look, locked: false }, "#46586b", [0.8, 0.95, 0.6], [1], STEEL), IRON, 0.7, 0.3);
  return look.open
    ? kit
    : kit
        .ring(BRASS, [0.13, 0.025, 10], [0, 0.66, 0.38], FACING)
        .box(BRASS, [0.26, 0.03, 0.03], [0, 0.66, 0.38])
        .padlock(look, [0, 0.3, 0.38]);
}

function painting(look: Look): Joinery {
  const canvas = make()
    .block(BRASS, [0.7, 0.85, 0.05], [0.35, 0, 0])
    .block("#2f4a55", [0.56, 0.71, 0.06], [0.35, 0.07, 0])
    .ball("#7a2f3a", [0.21, 0.17, 0.03], [0.35, 0.21, 0.03])
    .ball("#e8e2d8", [0.14, 0.14, 0.02], [0.35, 0.55, 0.03])
    .ball("#f2c29b", [0.105, 0.13, 0.035], [0.35, 0.49, 0.04])
    .block(BRASS, [0.7, 0.07, 0.13], [0.35, 0, 0]);
  canvas.both((side) => canvas.ball(SHADE, 0.014, [0.35 + side * 0.04, 0.51, 0.075]));
  const kit = make().block(SHADE, [0.56, 0.6, 0.02], [0, 0.12, -0.03]).hinged(canvas, [-0.35, 0, 0.02], 1, look.open);
  return (look.open ? kit.block(STONE, [0.6, 0.04, 0.2], [0, 0.1, 0.05]) : kit)
    .padlock(look, [0.3, 0.4, 0.09])
    .holds([0, 0.14, 0.08])
    .hangs();
}

function barrel({ open, tint }: Look): Joinery {
  const colour = tint ?? OAK;
  const kit = make().drum(colour, [0.36, 0.29, 0.38]).drum(colour, [0.29, 0.36, 0.38], [0, 0.38, 0]);
  kit.drum(open ? SHADE : WALNUT, [0.26, 0.26, 0.01], [0, 0.76, 0]).drum(IRON, [0.335, 0.322, 0.05], [0, 0.14, 0]);
  return kit.drum(IRON, [0.322, 0.335, 0.05], [0, 0.57, 0]).bears([0, 0.77, 0]);
}

function toilet({ open }: Look): Joinery {
  const lid = make().drum(CREAM, [0.22, 0.23, 0.04], [0, 0, 0.2]);
  const kit = make()
    .drum("#ffffff", [0.23, 0.14, 0.36], [0, 0, 0.08])
    .drum("#7cc4f2", [0.16, 0.1, 0.365], [0, 0, 0.08]);
  kit.block("#ffffff", [0.48, 0.5, 0.18], [0, 0.3, -0.27]).ball(STEEL, 0.03, [0.16, 0.72, -0.17]);
  return kit.lidded(lid, [0, 0.37, -0.12], open).holds([0, 0.37, 0.1]);
}

function bath(): Joinery {
  const kit = make()
    .legs(BRASS, [0.95, 0.1, 0.36])
    .block("#ffffff", [0.7, 0.36, 0.56], [0, 0.1, 0])
    .block("#9fdcf0", [0.7, 0.365, 0.44], [0, 0.1, 0]);
  kit.both((side) =>
    kit
      .drum("#ffffff", [0.29, 0.22, 0.36], [side * 0.35, 0.1, 0])
      .drum("#9fdcf0", [0.22, 0.1, 0.365], [side * 0.35, 0.1, 0]),
  );
  return kit
    .drum(BRASS, [0.02, 0.02, 0.22], [-0.6, 0.46, 0])
    .tube(BRASS, [0.02, 0.02, 0.16], [-0.53, 0.68, 0], ACROSS)
    .bears([0, 0.46, 0]);
}

/** It stands in an opening 0.9 wide. */
function door(look: Look): Joinery {
  const kit = make().hinged(panel(look.tint ?? OAK, BRASS, 0.86, 1.38, 1, look), [-0.43, 0.01, 0.06], 1, look.open);
  kit.both((side) =>
    kit.block(WALNUT, [0.1, 1.42, 0.22], [side * 0.48, 0, 0]).padlock(look, [0.25, 0.55, 0.06 + side * 0.06]),
  );
  return kit.block(WALNUT, [1.14, 0.11, 0.24], [0, 1.4, 0]);
}

/** Each key lists the names that a builder goes by. */
export const holders: Record<string, Builder> = {
  "cabinet cupboard dresser": (look) => shelved(cupboard(look, WALNUT, [0.9, 1.15, 0.48], [1, -1]), OAK, 0.8, 0.45),
  "wardrobe closet": (look) => cupboard(look, "#96603a", [1, 1.55, 0.6], [1, -1]),
  locker: (look) => shelved(cupboard(look, "#5f8fa3", [0.55, 1.4, 0.48], [1], STEEL), IRON, 0.46, 0.55),
  "refrigerator fridge": (look) => shelved(cupboard(look, "#eef4f6", [0.72, 1.35, 0.55], [1], IRON), GLASS, 0.62, 0.55),
  "safe strongbox": safe,
  "display-case showcase case": displayCase,
  "chest trunk coffer": (look) => trunk(look, "#96603a", [0.85, 0.45, 0.52], BRASS),
  crate: (look) => trunk(look, OAK, [0.66, 0.52, 0.6], WALNUT),
  "box casket": (look) => trunk(look, OAK, [0.46, 0.26, 0.34], WALNUT),
  "tin can": (look) => trunk(look, RED, [0.26, 0.14, 0.2], STEEL),
  hamper: (look) => trunk(look, WICKER, [0.6, 0.34, 0.42], WALNUT),
  basket: (look) => basket(look, 0.33),
  "drawer chest-of-drawers bureau": (look) => drawers(look, [0.9, 0.85, 0.48], 3),
  "chart-chest": (look) => drawers(look, [1.05, 0.6, 0.62], 4),
  desk,
  "painting portrait picture": painting,
  "barrel butt cask": barrel,
  toilet,
  "bath bathtub tub": bath,
  "door gate hatch": door,
};

import { Kit } from "../kit";

const WOOD = "#9a6a42";
const BEAM = "#5f3f2b";
const PLASTER = "#f7ead0";
const STONE = "#a9adb8";
const GLOW = "#ffd977";
const GOLD = "#f5c542";
const QUARTER = Math.PI / 2;

function building(walls: string, roof: string, height: number): Kit {
  const kit = new Kit()
    .box(STONE, [0.92, 0.14, 0.88], [0, 0.07, 0])
    .box(walls, [0.86, height, 0.82], [0, height / 2, 0])
    .gable(walls, [0.86, 0.42, 0.82], [0, height, 0])
    .box(BEAM, [0.89, 0.05, 0.85], [0, height, 0])
    .box(BEAM, [0.22, 0.4, 0.04], [-0.15, 0.24, 0.43])
    .box(GLOW, [0.16, 0.16, 0.03], [0.2, 0.38, 0.41])
    .box(GLOW, [0.12, 0.12, 0.85], [0, height + 0.17, 0])
    .box("#8d8f9c", [0.14, 0.42, 0.14], [0.24, height + 0.36, -0.2]);
  return kit.both((side) => {
    kit.box(roof, [0.74, 0.07, 0.98], [side * 0.255, height + 0.22, 0], { turn: [0, 0, -side * 0.77] });
    kit.box(GLOW, [0.03, 0.16, 0.2], [side * 0.43, 0.4, 0]);
    kit.both((end) => kit.box(BEAM, [0.06, height, 0.06], [side * 0.42, height / 2, end * 0.4]));
  });
}

function inn(): Kit {
  const kit = building("#f3d9a4", "#4a72a8", 1.05)
    .box(BEAM, [0.9, 0.05, 0.86], [0, 0.58, 0])
    .box(BEAM, [0.03, 0.03, 0.3], [0.36, 0.8, 0.55])
    .box("#c4452f", [0.03, 0.18, 0.2], [0.36, 0.68, 0.58])
    .box(GOLD, [0.04, 0.08, 0.07], [0.36, 0.68, 0.58]);
  return kit.both((side) => kit.box(GLOW, [0.15, 0.17, 0.85], [side * 0.19, 0.81, 0]));
}

function blacksmith(): Kit {
  const kit = new Kit()
    .box("#7f8391", [0.9, 0.7, 0.45], [0, 0.35, -0.22])
    .box("#ff7a2e", [0.3, 0.22, 0.04], [-0.18, 0.27, 0.01])
    .box(GLOW, [0.16, 0.1, 0.05], [-0.18, 0.22, 0.015])
    .box("#6b6f7d", [0.24, 1.3, 0.24], [-0.2, 0.65, -0.24])
    .box("#57505f", [1, 0.06, 0.72], [0, 0.78, -0.12], { turn: [0.2, 0, 0] })
    .tube(WOOD, [0.11, 0.13, 0.16], [0.12, 0.08, 0.34])
    .box("#3a3d4a", [0.1, 0.08, 0.08], [0.12, 0.2, 0.34])
    .box("#3a3d4a", [0.24, 0.07, 0.12], [0.12, 0.27, 0.34])
    .cone("#3a3d4a", [0.045, 0.13], [0.3, 0.27, 0.34], { turn: [0, 0, -QUARTER] });
  return kit.both((side) => kit.box(BEAM, [0.05, 0.72, 0.05], [side * 0.43, 0.36, 0.18]));
}

function stall(): Kit {
  const kit = new Kit()
    .box(WOOD, [0.82, 0.3, 0.56], [0, 0.15, 0.08])
    .box("#c79a62", [0.88, 0.04, 0.66], [0, 0.32, 0.1]);
  for (let stripe = 0; stripe < 5; stripe++) {
    const colour = stripe % 2 ? "#fff6e6" : "#e2544a";
    const x = (stripe - 2) * 0.185;
    kit.box(colour, [0.185, 0.03, 0.66], [x, 0.84, -0.08], { turn: [0.25, 0, 0] });
    kit.box(colour, [0.185, 0.09, 0.02], [x, 0.72, 0.24]);
    kit.ball(["#e5483f", "#f5c542", "#7cc44a"][stripe % 3] as string, 0.07, [x * 0.85, 0.39, 0.32]);
  }
  return kit.both((side) => {
    kit.box(BEAM, [0.04, 0.76, 0.04], [side * 0.41, 0.38, 0.2]);
    kit.box(BEAM, [0.04, 0.9, 0.04], [side * 0.41, 0.45, -0.34]);
  });
}

function well(): Kit {
  const kit = new Kit()
    .tube(STONE, [0.38, 0.41, 0.28, 9], [0, 0.14, 0])
    .ring("#c6c9d2", [0.34, 0.07, 9], [0, 0.3, 0])
    .tube("#4db3e6", [0.3, 0.3, 0.02, 9], [0, 0.285, 0])
    .gable("#c95a44", [0.56, 0.24, 0.86], [0, 0.88, 0], { turn: [0, QUARTER, 0] })
    .tube(WOOD, [0.03, 0.03, 0.7], [0, 0.72, 0], { turn: [0, 0, QUARTER] })
    .tube(WOOD, [0.07, 0.055, 0.11], [0, 0.54, 0])
    .box(PLASTER, [0.012, 0.16, 0.012], [0, 0.65, 0]);
  return kit.both((side) => kit.box(BEAM, [0.05, 0.62, 0.05], [side * 0.34, 0.6, 0]));
}

function cart(): Kit {
  const kit = new Kit()
    .box(WOOD, [0.66, 0.2, 0.48], [-0.08, 0.34, 0])
    .ball("#ecc85f", [0.32, 0.2, 0.23], [-0.08, 0.47, 0])
    .box(BEAM, [0.04, 0.26, 0.04], [0.22, 0.13, 0]);
  return kit.both((side) => {
    kit.ring(BEAM, [0.18, 0.03, 9], [-0.14, 0.21, side * 0.29], { turn: [QUARTER, 0, 0] });
    kit.both((lean) => kit.box(WOOD, [0.36, 0.03, 0.03], [-0.14, 0.21, side * 0.29], { turn: [0, 0, lean * 0.78] }));
    kit.box(BEAM, [0.34, 0.035, 0.035], [0.36, 0.27, side * 0.18]);
  });
}

function fence(): Kit {
  const kit = new Kit().box(WOOD, [1, 0.06, 0.04], [0, 0.16, 0]).box(WOOD, [1, 0.06, 0.04], [0, 0.36, 0]);
  for (const x of [-0.375, -0.125, 0.125, 0.375]) {
    kit.box("#d9b98a", [0.11, 0.46, 0.04], [x, 0.23, 0.035]).gable("#d9b98a", [0.11, 0.08, 0.04], [x, 0.46, 0.035]);
  }
  return kit;
}

function chest(): Kit {
  const kit = new Kit()
    .box(WOOD, [0.62, 0.28, 0.42], [0, 0.14, 0])
    .tube("#b07a4a", [0.21, 0.21, 0.62, 8], [0, 0.28, 0], { turn: [0, 0, QUARTER] })
    .box(GOLD, [0.1, 0.13, 0.04], [0, 0.27, 0.22]);
  return kit.both((side) => {
    kit.box(GOLD, [0.06, 0.28, 0.44], [side * 0.21, 0.14, 0]);
    kit.tube(GOLD, [0.222, 0.222, 0.06, 8], [side * 0.21, 0.28, 0], { turn: [0, 0, QUARTER] });
  });
}

function web(): Kit {
  const kit = new Kit();
  for (let spoke = 0; spoke < 4; spoke++) {
    kit.box("#ffffff", [0.98, 0.014, 0.014], [0, 0.05, 0], { turn: [0, (spoke * Math.PI) / 4, 0] });
    kit.ring("#f1f4ff", [0.1 + spoke * 0.11, 0.009, 8], [0, 0.05, 0]);
  }
  return kit;
}

function larder(): Kit {
  const kit = new Kit().box(BEAM, [0.74, 0.86, 0.3], [0, 0.43, -0.28]);
  for (const y of [0.1, 0.38, 0.64]) {
    kit.box(WOOD, [0.78, 0.04, 0.48], [0, y, -0.18]).tube(GOLD, [0.1, 0.1, 0.09], [y - 0.4, y + 0.07, -0.04]);
    kit.both((side) => kit.ball(side < 0 ? "#e5483f" : "#d9a45f", 0.07, [side * 0.3, y + 0.09, -0.02]));
  }
  return kit;
}

function cabbage(): Kit {
  const kit = new Kit().ball("#b5e07a", 0.17, [0, 0.18, 0]);
  for (let leaf = 0; leaf < 5; leaf++) {
    const turn = leaf * 1.257;
    kit.ball("#5fae4e", [0.14, 0.14, 0.05], [Math.sin(turn) * 0.16, 0.13, Math.cos(turn) * 0.16], {
      turn: [0, turn, 0],
    });
  }
  return kit;
}

export const props = {
  house: () => building(PLASTER, "#cf5b43", 0.68),
  inn,
  blacksmith,
  stall,
  well,
  cart,
  fence,
  chest,
  web,
  larder,
  cabbage,
  oak: () =>
    new Kit()
      .tube("#7a5233", [0.08, 0.15, 0.7, 6], [0, 0.35, 0])
      .ball("#4f9e48", [0.48, 0.42, 0.48], [0, 0.98, 0])
      .rock("#68b653", [0.34, 0.3, 0.34], [0.16, 1.3, 0.1])
      .rock("#3f8b45", [0.3, 0.27, 0.3], [-0.3, 0.82, 0.16]),
  pine: () =>
    new Kit()
      .tube("#6b4630", [0.07, 0.1, 0.4, 5], [0, 0.2, 0])
      .cone("#2f7d52", [0.48, 0.7, 7], [0, 0.62, 0])
      .cone("#38905a", [0.37, 0.6, 7], [0, 0.98, 0])
      .cone("#46a363", [0.25, 0.5, 7], [0, 1.32, 0]),
  bush: () =>
    new Kit()
      .rock("#4f9e48", [0.38, 0.34, 0.36], [-0.06, 0.24, 0])
      .rock("#68b653", [0.27, 0.25, 0.27], [0.22, 0.17, 0.14])
      .ball("#e5483f", 0.04, [0.02, 0.45, 0.2])
      .ball("#e5483f", 0.04, [-0.25, 0.33, 0.22])
      .ball("#e5483f", 0.04, [0.28, 0.35, 0.24]),
  barn: () =>
    building("#c4452f", "#6b6f7d", 0.85)
      .box(PLASTER, [0.5, 0.58, 0.03], [0, 0.3, 0.44])
      .box(BEAM, [0.42, 0.52, 0.04], [0, 0.27, 0.445]),
  trough: () => new Kit().box(WOOD, [0.86, 0.24, 0.4], [0, 0.14, 0]).box("#6cc7f5", [0.76, 0.02, 0.3], [0, 0.26, 0]),
  grass: () => {
    const kit = new Kit();
    for (let blade = 0; blade < 7; blade++) {
      const [x, z] = [Math.sin(blade * 2.4) * 0.12, Math.cos(blade * 2.4) * 0.12];
      kit.cone(blade % 2 ? "#3f8f3a" : "#c9d95a", [0.045, 0.34, 4], [x, 0.16, z], { turn: [z * 3, 0, -x * 3] });
    }
    return kit;
  },
  bed: () =>
    new Kit()
      .box(WOOD, [0.56, 0.08, 0.88], [0, 0.04, 0])
      .box(WOOD, [0.56, 0.3, 0.05], [0, 0.15, -0.42])
      .box("#5b84c9", [0.52, 0.06, 0.58], [0, 0.1, 0.13])
      .ball("#ffffff", [0.19, 0.05, 0.1], [0, 0.11, -0.28]),
  crumb: () =>
    new Kit()
      .ball("#d98e3c", [0.18, 0.1, 0.12], [0, 0.09, 0], { turn: [0, 0.5, 0] })
      .box("#fff0cc", [0.025, 0.02, 0.13], [-0.045, 0.18, 0.025], { turn: [0, 0.5, 0] })
      .box("#fff0cc", [0.025, 0.02, 0.13], [0.045, 0.18, -0.025], { turn: [0, 0.5, 0] })
      .rock("#e8b064", [0.045, 0.04, 0.045], [0.16, 0.03, 0.16]),
  morsel: () =>
    new Kit()
      .ball("#b8482f", [0.17, 0.125, 0.125], [-0.06, 0.125, 0])
      .tube("#fff6e6", [0.028, 0.028, 0.2], [0.16, 0.125, 0], { turn: [0, 0, QUARTER] })
      .ball("#fff6e6", [0.045, 0.045, 0.07], [0.27, 0.125, 0]),
  food: () => new Kit().ball("#e5483f", 0.13, [0, 0.12, 0]).rock("#5fae4e", [0.07, 0.025, 0.04], [0.04, 0.27, 0]),
  sack: () => new Kit().ball("#d9b36a", [0.17, 0.18, 0.16], [0, 0.17, 0]).tube(GOLD, [0.09, 0.04, 0.1], [0, 0.38, 0]),
};

export function crate(colour: string): Kit {
  const kit = new Kit().box(colour, [0.5, 0.44, 0.5], [0, 0.22, 0]).box(BEAM, [0.54, 0.05, 0.54], [0, 0.025, 0]);
  return kit.both((x) => kit.both((z) => kit.box(BEAM, [0.07, 0.47, 0.07], [x * 0.24, 0.235, z * 0.24])));
}

import { Kit } from "../kit";

const INK = "#23202b";
const SKIN = "#f2c29b";
const STEEL = "#c3ccd9";
const LEATHER = "#6b4630";

export function person(shirt: string, trousers = "#4b4560", skin = SKIN): Kit {
  const kit = new Kit()
    .tube(shirt, [0.12, 0.17, 0.34], [0, 0.42, 0])
    .tube(LEATHER, [0.162, 0.168, 0.045], [0, 0.33, 0])
    .ball(skin, 0.15, [0, 0.72, 0.01]);
  return kit.both((side) => {
    kit.box(trousers, [0.09, 0.28, 0.1], [side * 0.07, 0.14, 0], { swing: 0.6 * side });
    kit.box(shirt, [0.07, 0.26, 0.08], [side * 0.185, 0.44, 0], { turn: [0, 0, side * 0.2], swing: -0.5 * side });
    kit.ball(INK, 0.022, [side * 0.055, 0.73, 0.148]);
  });
}

function goblin(): Kit {
  const green = "#6fc24a";
  const kit = new Kit()
    .tube("#8a5a3a", [0.1, 0.17, 0.25, 6], [0, 0.27, 0])
    .ball(green, [0.19, 0.16, 0.17], [0, 0.52, 0.03])
    .cone("#5aa83a", [0.04, 0.13], [0, 0.5, 0.23], { turn: [1.75, 0, 0] })
    .cone("#c4452f", [0.05, 0.12, 4], [0, 0.71, 0.02], { turn: [-0.3, 0, 0] });
  return kit.both((side) => {
    kit.cone(green, [0.075, 0.27, 4], [side * 0.28, 0.59, 0], { turn: [0, 0, -side * 1.2] });
    kit.ball("#fff06b", 0.048, [side * 0.08, 0.56, 0.165]);
    kit.ball(INK, 0.022, [side * 0.08, 0.56, 0.205]);
    kit.cone("#ffffff", [0.016, 0.05, 4], [side * 0.06, 0.44, 0.175]);
    kit.box(green, [0.07, 0.17, 0.09], [side * 0.07, 0.085, 0], { swing: 0.9 * side });
    kit.box(green, [0.055, 0.21, 0.06], [side * 0.165, 0.28, 0.02], { turn: [0, 0, side * 0.35], swing: -0.7 * side });
  });
}

function guard(coat: string): Kit {
  return person(coat)
    .ball(STEEL, [0.16, 0.13, 0.16], [0, 0.81, 0])
    .tube(STEEL, [0.17, 0.22, 0.03, 8], [0, 0.785, 0])
    .ball("#e5483f", [0.03, 0.07, 0.11], [0, 0.97, -0.02])
    .tube(LEATHER, [0.016, 0.016, 1.05, 4], [-0.25, 0.55, 0.08])
    .cone(STEEL, [0.045, 0.17, 4], [-0.25, 1.15, 0.08])
    .tube("#f0c05a", [0.14, 0.14, 0.03, 6], [0.25, 0.42, 0.05], { turn: [0, 0, Math.PI / 2] });
}

function thief(): Kit {
  const cloak = "#5b3f8c";
  const kit = person(cloak, INK)
    .ball(cloak, [0.175, 0.175, 0.16], [0, 0.75, -0.04])
    .cone(cloak, [0.1, 0.2], [0, 0.9, -0.14], { turn: [-0.9, 0, 0] })
    .box(INK, [0.24, 0.06, 0.08], [0, 0.735, 0.125])
    .cone("#432d6b", [0.22, 0.5, 6], [0, 0.38, -0.07]);
  return kit.both((side) => kit.ball("#ffffff", 0.02, [side * 0.055, 0.737, 0.168]));
}

function inHat(shirt: string, hat: string, brim: number): Kit {
  return person(shirt)
    .tube(hat, [brim * 0.8, brim, 0.03, 8], [0, 0.82, 0])
    .tube(hat, [0.08, 0.13, 0.12], [0, 0.88, 0]);
}

export const people = {
  goblin,
  guard: () => guard("#3f6fc9"),
  reserve: () => guard("#2f9c95"),
  thief,
  villager: () => inHat("#d9634e", "#f3ead8", 0.17),
  settler: () => inHat("#3f9a78", LEATHER, 0.23),
  farmer: () => inHat("#4f86c6", "#e9c46a", 0.27),
  milkmaid: () =>
    person("#e58ab4")
      .cone("#fff6e6", [0.22, 0.42, 8], [0, 0.3, 0])
      .ball("#fff6e6", [0.165, 0.13, 0.16], [0, 0.79, -0.03])
      .tube(STEEL, [0.08, 0.06, 0.13], [0.26, 0.24, 0.03]),
  hunter: () =>
    inHat("#4d7a3a", "#35562a", 0.16)
      .ball("#e5483f", [0.015, 0.09, 0.04], [0.1, 0.97, -0.04])
      .tube(LEATHER, [0.014, 0.014, 0.95, 4], [-0.25, 0.5, 0.08])
      .cone(STEEL, [0.04, 0.15, 4], [-0.25, 1.04, 0.08]),
  shepherd: () =>
    person("#f0c05a")
      .ball("#c4622f", [0.155, 0.12, 0.15], [0, 0.79, -0.02])
      .tube(LEATHER, [0.014, 0.014, 0.9, 4], [-0.25, 0.45, 0.08])
      .ring(LEATHER, [0.06, 0.014, 8], [-0.25, 0.93, 0.13], { turn: [0, 0, Math.PI / 2] }),
  person: () => person("#d9a13f").ball(LEATHER, [0.155, 0.12, 0.15], [0, 0.79, -0.02]),
};

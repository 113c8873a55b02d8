import { Kit } from "../kit";

const INK = "#23202b";
const CREAM = "#fff4e2";
const QUARTER = Math.PI / 2;

interface Build {
  coat: string;
  socks: string;
  /** The length of its legs. */
  legs: number;
  girth: number;
}

function fourLegged({ coat, socks, legs, girth }: Build): Kit {
  const kit = new Kit().ball(coat, [girth, girth, 0.29], [0, legs + girth * 0.6, -0.03]);
  return kit.both((side) => {
    for (const end of [-1, 1]) {
      const pose = { swing: 0.7 * side * end };
      kit.tube(socks, [0.045, 0.03, legs + 0.06, 5], [side * girth * 0.55, legs / 2 + 0.03, end * 0.16 - 0.03], pose);
    }
  });
}

function hound(coat: string, socks: string, tip: string, legs: number): Kit {
  const kit = fourLegged({ coat, socks, legs, girth: 0.15 });
  const head = legs + 0.28;
  return kit
    .ball(CREAM, [0.11, 0.13, 0.1], [0, legs + 0.1, 0.18])
    .ball(coat, [0.155, 0.135, 0.14], [0, head, 0.26])
    .cone(CREAM, [0.085, 0.2], [0, head - 0.04, 0.43], { turn: [QUARTER, 0, 0] })
    .ball(INK, 0.028, [0, head - 0.035, 0.53])
    .ball(coat, [0.1, 0.1, 0.22], [0, legs + 0.22, -0.43], { turn: [0.55, 0, 0] })
    .cone(tip, [0.08, 0.17], [0, legs + 0.36, -0.64], { turn: [-1, 0, 0] })
    .both((side) => {
      kit.cone(coat, [0.075, 0.18, 4], [side * 0.09, head + 0.17, 0.23], { turn: [0, 0, -side * 0.2] });
      kit.cone(socks, [0.04, 0.09, 4], [side * 0.102, head + 0.225, 0.232], { turn: [0, 0, -side * 0.2] });
      kit.cone(CREAM, [0.06, 0.12, 4], [side * 0.15, head - 0.05, 0.28], { turn: [0, 0, -side * 1.9] });
      kit.ball(INK, 0.024, [side * 0.07, head + 0.035, 0.378]);
    });
}

function grazer(build: Build, face: string, neck: number): Kit {
  const kit = fourLegged(build);
  const head = build.legs + neck;
  return kit
    .tube(build.coat, [0.06, 0.09, neck], [0, head - neck / 2 + 0.04, 0.22], { turn: [0.35, 0, 0] })
    .ball(face, [0.09, 0.095, 0.14], [0, head + 0.03, 0.33], { turn: [0.35, 0, 0] })
    .ball(CREAM, 0.055, [0, build.legs + 0.18, -0.32])
    .both((side) => {
      kit.ball(face, [0.075, 0.03, 0.035], [side * 0.125, head + 0.08, 0.27]);
      kit.ball(face === INK ? CREAM : INK, 0.02, [side * 0.068, head + 0.065, 0.385]);
    });
}

function deer(): Kit {
  const kit = grazer({ coat: "#c08a52", socks: "#7a5233", legs: 0.33, girth: 0.14 }, "#c99760", 0.36);
  return kit.both((side) => {
    kit.tube(CREAM, [0.012, 0.018, 0.28, 4], [side * 0.09, 0.92, 0.26], { turn: [-0.2, 0, -side * 0.4] });
    kit.tube(CREAM, [0.008, 0.014, 0.14, 4], [side * 0.08, 0.97, 0.3], { turn: [0.6, 0, side * 0.3] });
  });
}

function goat(): Kit {
  const kit = grazer({ coat: "#efe9dc", socks: "#8b7d6b", legs: 0.22, girth: 0.15 }, "#e2d8c4", 0.28);
  return kit
    .cone("#b9ad98", [0.035, 0.12], [0, 0.39, 0.4], { turn: [Math.PI, 0, 0] })
    .both((side) => kit.cone("#6d5b47", [0.03, 0.2], [side * 0.05, 0.68, 0.24], { turn: [-0.6, 0, -side * 0.2] }));
}

function sheep(): Kit {
  const kit = grazer({ coat: CREAM, socks: INK, legs: 0.15, girth: 0.21 }, INK, 0.24);
  return kit
    .rock(CREAM, [0.1, 0.07, 0.09], [0, 0.52, 0.28])
    .both((side) => kit.rock("#fffdf7", [0.18, 0.18, 0.18], [side * 0.07, 0.37, side * 0.11 - 0.04]));
}

function cattle(coat: string, patches: string, horn: number): Kit {
  const kit = grazer({ coat, socks: patches, legs: 0.24, girth: 0.24 }, coat, 0.3)
    .box(coat, [0.36, 0.3, 0.5], [0, 0.42, -0.03])
    .ball("#f2b3a8", [0.085, 0.065, 0.06], [0, 0.52, 0.45])
    .tube(patches, [0.012, 0.025, 0.28, 4], [0, 0.38, -0.34], { turn: [0.2, 0, 0] });
  return kit.both((side) => {
    kit.ball(patches, [0.1, 0.11, 0.12], [side * 0.15, 0.47 + side * 0.02, side * 0.11 - 0.04]);
    kit.cone(CREAM, [0.028, horn], [side * (0.07 + horn / 3), 0.67, 0.29], { turn: [0.2, 0, -side * 0.8] });
  });
}

function goose(): Kit {
  const orange = "#ff9d3e";
  const kit = new Kit()
    .ball("#ffffff", [0.14, 0.13, 0.21], [0, 0.24, -0.03])
    .cone("#e4e7ee", [0.08, 0.16], [0, 0.3, -0.26], { turn: [-1.1, 0, 0] })
    .tube("#ffffff", [0.04, 0.06, 0.28], [0, 0.43, 0.13], { turn: [0.15, 0, 0] })
    .ball("#ffffff", 0.07, [0, 0.6, 0.17])
    .cone(orange, [0.035, 0.12], [0, 0.59, 0.28], { turn: [QUARTER, 0, 0] });
  return kit.both((side) => {
    kit.box(orange, [0.03, 0.14, 0.04], [side * 0.06, 0.07, 0], { swing: 0.9 * side });
    kit.ball(INK, 0.015, [side * 0.05, 0.62, 0.205]);
  });
}

function spider(): Kit {
  const kit = new Kit()
    .ball("#43335c", [0.21, 0.19, 0.25], [0, 0.33, -0.16])
    .rock("#f05a5a", [0.08, 0.04, 0.12], [0, 0.5, -0.16])
    .ball("#554271", [0.14, 0.12, 0.14], [0, 0.27, 0.15]);
  return kit.both((side) => {
    kit.ball("#ffe27a", 0.035, [side * 0.055, 0.32, 0.27]);
    kit.cone(CREAM, [0.02, 0.09], [side * 0.04, 0.17, 0.27], { turn: [Math.PI, 0, 0] });
    for (let leg = 0; leg < 4; leg++) {
      const fan = (leg - 1.5) * 0.5;
      const out = (reach: number, y: number): [number, number, number] => [
        side * Math.cos(fan) * reach,
        y,
        0.08 + Math.sin(fan) * reach,
      ];
      kit.tube(INK, [0.02, 0.022, 0.3, 4], out(0.22, 0.35), { turn: [0, -side * fan, -side] });
      kit.tube(INK, [0.022, 0.01, 0.46, 4], out(0.42, 0.22), {
        turn: [0, -side * fan, side * 0.33],
        swing: 0.25 * side * (leg % 2 ? 1 : -1),
      });
    }
  });
}

function fly(): Kit {
  const kit = new Kit().ball("#2c6f78", [0.1, 0.1, 0.16], [0, 0.42, -0.06]).ball(INK, 0.085, [0, 0.45, 0.12]);
  return kit.both((side) => {
    kit.ball("#e5483f", 0.055, [side * 0.06, 0.48, 0.16]);
    kit.ball("#e3f6ff", [0.17, 0.012, 0.08], [side * 0.18, 0.54, -0.06], {
      turn: [0, side * 0.5, side * 0.3],
      flap: 0.6,
    });
  });
}

function bird(): Kit {
  const kit = new Kit()
    .ball("#4f8fe0", [0.11, 0.11, 0.2], [0, 0.6, 0])
    .ball("#ffd9a8", [0.085, 0.08, 0.12], [0, 0.56, 0.06])
    .ball("#4f8fe0", 0.095, [0, 0.68, 0.19])
    .cone("#ffb23e", [0.035, 0.1], [0, 0.67, 0.31], { turn: [QUARTER, 0, 0] })
    .box("#2f5fa8", [0.13, 0.02, 0.18], [0, 0.63, -0.25]);
  return kit.both((side) => {
    kit.ball("#3a73c4", [0.21, 0.02, 0.11], [side * 0.24, 0.64, -0.02], { turn: [0, side * 0.3, 0], flap: 0.6 });
    kit.ball(INK, 0.018, [side * 0.06, 0.71, 0.25]);
  });
}

export const animals = {
  fox: () => hound("#f07d2e", "#43302b", CREAM, 0.19),
  wolf: () => hound("#7d879c", "#454b5c", "#454b5c", 0.27),
  dog: () => hound("#b9823f", CREAM, CREAM, 0.2).ring("#e5483f", [0.115, 0.025, 8], [0, 0.38, 0.22]),
  cow: () => cattle("#fbf7ee", INK, 0.09),
  bull: () => cattle("#7a3f2c", "#4a271d", 0.24).ring("#f5c542", [0.04, 0.01, 8], [0, 0.47, 0.51]),
  goose,
  deer,
  goat,
  sheep,
  spider,
  fly,
  bird,
};

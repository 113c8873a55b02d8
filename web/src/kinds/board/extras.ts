import { Kit } from "../../scene/kit";
import { addModels } from "../../scene/models";
import { person } from "../../scene/models/people";

const STRAW = "#e9c46a";

function fold(): Kit {
  const kit = new Kit().box(STRAW, [0.9, 0.03, 0.9], [0, 0.015, 0]);
  for (const y of [0.14, 0.3]) {
    kit.box("#b07a4a", [0.98, 0.05, 0.04], [0, y, -0.47]);
    kit.both((side) => kit.box("#b07a4a", [0.04, 0.05, 0.98], [side * 0.47, y, 0]));
  }
  return kit.both((x) => kit.both((z) => kit.box("#6b4630", [0.07, 0.4, 0.07], [x * 0.47, 0.2, z * 0.47])));
}

function fire(): Kit {
  const kit = new Kit().cone("#ffe27a", [0.2, 0.75], [0, 0.5, 0.06]);
  for (let tongue = 0; tongue < 5; tongue++) {
    const [x, z] = [Math.sin(tongue * 1.257) * 0.24, Math.cos(tongue * 1.257) * 0.24];
    kit.cone(tongue % 2 ? "#ff5a2e" : "#ff9d3c", [0.17, 0.55], [x, 0.27 + (tongue % 3) * 0.06, z]);
  }
  return kit;
}

/** What the cookbook's worlds need. */
addModels({
  fire,
  fold,
  rick: () => new Kit().tube(STRAW, [0.36, 0.32, 0.36, 8], [0, 0.18, 0]).cone("#d9a945", [0.44, 0.38, 8], [0, 0.55, 0]),
  shopper: () =>
    person("#d9739f")
      .ball("#f3ead8", [0.165, 0.13, 0.16], [0, 0.79, -0.02])
      .tube("#d9b36a", [0.11, 0.08, 0.12], [0.27, 0.26, 0.04])
      .ring("#b58a45", [0.09, 0.012, 8], [0.27, 0.34, 0.04], { turn: [0, 0, Math.PI / 2] }),
});

import {
  ACROSS,
  BRASS,
  type Builder,
  CREAM,
  FACING,
  FLAME,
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
  WALNUT,
} from "./Joinery";

/** These are larger than life, so that they can be made out and clicked. */

function key({ tint = BRASS }: Look): Joinery {
  const kit = make()
    .ring(tint, [0.075, 0.028, 8], [-0.13, 0.11, 0], FACING)
    .box(tint, [0.28, 0.045, 0.04], [0.08, 0.11, 0]);
  return make().leaning(
    kit.block(tint, [0.04, 0.09, 0.04], [0.2, 0.01, 0]).block(tint, [0.04, 0.07, 0.04], [0.12, 0.03, 0]),
    0.5,
  );
}

function letter(): Joinery {
  const kit = make().block(CREAM, [0.38, 0.26, 0.02]).tube(RED, [0.04, 0.04, 0.02], [0, 0.12, 0.02], FACING);
  kit.both((side) =>
    kit.box("#c9b88f", [0.22, 0.012, 0.01], [side * 0.092, 0.19, 0.012], { turn: [0, 0, side * 0.6] }),
  );
  return make().leaning(kit, 0.5);
}

function sheet(paper: string, ink: string): Joinery {
  const kit = make().block(paper, [0.32, 0.34, 0.015]);
  for (let line = 0; line < 4; line++) {
    kit.block(ink, [0.23 - (line % 2) * 0.06, 0.018, 0.02], [0, 0.06 + line * 0.065, 0]);
  }
  return make().leaning(kit);
}

function chart(): Joinery {
  const kit = make()
    .block("#9fd0d9", [0.42, 0.32, 0.015])
    .ball("#e0cf8a", [0.11, 0.09, 0.015], [-0.05, 0.18, 0])
    .ball(RED, 0.02, [0.1, 0.09, 0.01]);
  return make().leaning(kit.both((side) => kit.drum(CREAM, [0.03, 0.03, 0.36], [side * 0.22, -0.02, 0])));
}

function lantern(look: Look): Joinery {
  const kit = make()
    .drum(IRON, [0.11, 0.13, 0.05])
    .legs(IRON, [0.14, 0.22, 0.14], 0.02, 0.05)
    .drum(look.lit ? FLAME : "#7f93a3", [0.08, 0.08, 0.22], [0, 0.05, 0]);
  return kit
    .drum(IRON, [0.03, 0.14, 0.09], [0, 0.27, 0])
    .ring(BRASS, [0.05, 0.012, 8], [0, 0.4, 0], FACING)
    .burns(look, [0, 0.16, 0]);
}

function coat({ tint = "#8c3f4f" }: Look): Joinery {
  const kit = make().box(tint, [0.3, 0.5, 0.07], [0, 0.25, 0]).box(CREAM, [0.22, 0.07, 0.09], [0, 0.48, 0]);
  kit.both((side) =>
    kit
      .box(tint, [0.1, 0.34, 0.06], [side * 0.2, 0.31, 0], { turn: [0, 0, side * 0.35] })
      .ball(BRASS, 0.02, [0, 0.28 + side * 0.07, 0.04]),
  );
  return make().leaning(kit, 1.1);
}

/** Something long and thin, built upright and laid aslant. */
function aslant(kit: Joinery): Joinery {
  return make().place(kit.done().rotateZ(-0.9).rotateX(-0.5).center(), [0, 0.18, 0]);
}

function sword(): Joinery {
  const kit = make()
    .block(WALNUT, [0.045, 0.13, 0.04])
    .block(BRASS, [0.2, 0.04, 0.05], [0, 0.13, 0])
    .block(STEEL, [0.07, 0.4, 0.02], [0, 0.17, 0]);
  return aslant(kit.cone(STEEL, [0.038, 0.09, 4], [0, 0.615, 0]).ball(BRASS, 0.035, [0, 0, 0]));
}

function arrow(): Joinery {
  return aslant(
    make().drum(OAK, [0.014, 0.014, 0.45]).cone(STEEL, [0.045, 0.11, 4], [0, 0.49, 0]).block(RED, [0.09, 0.11, 0.012]),
  );
}

function coin(colour: string, face: string): Joinery {
  return make().leaning(
    make()
      .tube(colour, [0.12, 0.12, 0.03, 12], [0, 0.12, 0], FACING)
      .tube(face, [0.08, 0.08, 0.04, 12], [0, 0.12, 0], FACING),
    0.6,
  );
}

function cup(colour: string, radius: number, y: number): Joinery {
  return make()
    .drum(colour, [radius, radius * 0.6, radius * 1.3], [0, y, 0])
    .drum(WALNUT, [radius * 0.85, 0.02, radius * 1.31], [0, y, 0]);
}

function bottle(colour: string, cap: string): Joinery {
  return make()
    .drum(colour, [0.08, 0.08, 0.2])
    .drum(colour, [0.035, 0.08, 0.09], [0, 0.2, 0])
    .drum(cap, [0.042, 0.042, 0.05], [0, 0.29, 0])
    .drum(cap, [0.083, 0.083, 0.07], [0, 0.07, 0]);
}

function fruit(colour: string, height = 0.11): Joinery {
  return make()
    .ball(colour, [0.125, height, 0.125], [0, height, 0])
    .drum(WALNUT, [0.012, 0.012, 0.06], [0, height * 1.9, 0])
    .rock(LEAF, [0.06, 0.02, 0.035], [0.05, height * 2.2, 0]);
}

function sack(colour: string, radius: number): Joinery {
  return make()
    .ball(colour, [radius, radius * 0.85, radius * 0.9], [0, radius * 0.75, 0])
    .drum(colour, [radius * 0.45, radius * 0.2, radius * 0.5], [0, radius * 1.5, 0])
    .ring(WALNUT, [radius * 0.26, 0.018, 8], [0, radius * 1.6, 0]);
}

function owl(): Joinery {
  const kit = make()
    .drum(WALNUT, [0.15, 0.17, 0.06])
    .ball("#a37a4f", [0.14, 0.19, 0.13], [0, 0.25, 0])
    .ball("#a37a4f", 0.125, [0, 0.45, 0.01])
    .ball(CREAM, [0.09, 0.12, 0.06], [0, 0.24, 0.09]);
  kit.both((side) =>
    kit
      .ball(FLAME, 0.048, [side * 0.055, 0.47, 0.1])
      .ball(SHADE, 0.022, [side * 0.055, 0.47, 0.14])
      .cone("#a37a4f", [0.04, 0.09], [side * 0.08, 0.57, 0]),
  );
  return kit.ball(BRASS, 0.022, [0, 0.42, 0.13]);
}

function bee(): Joinery {
  const kit = make().ball(BRASS, [0.125, 0.08, 0.08], [0, 0.14, 0]).ball(SHADE, 0.06, [0.13, 0.15, 0]);
  return kit.both((side) =>
    kit
      .tube(SHADE, [0.078, 0.078, 0.03], [side * 0.04, 0.14, 0], ACROSS)
      .ball(GLASS, [0.05, 0.08, 0.015], [0, 0.26, side * 0.05], { turn: [side * 0.5, 0, 0.3] }),
  );
}

function flower({ tint = "#f27aa8" }: Look): Joinery {
  const kit = make()
    .drum(LEAF, [0.012, 0.012, 0.3])
    .rock(LEAF, [0.07, 0.025, 0.03], [0.06, 0.12, 0])
    .ball(FLAME, 0.04, [0, 0.34, 0.02]);
  for (let petal = 0; petal < 5; petal++) {
    kit.ball(tint, [0.05, 0.05, 0.02], [Math.sin(petal * 1.257) * 0.075, 0.34 + Math.cos(petal * 1.257) * 0.075, 0]);
  }
  return kit;
}

function crown(): Joinery {
  const kit = make().drum(BRASS, [0.15, 0.13, 0.1]).ball(RED, [0.125, 0.08, 0.125], [0, 0.1, 0]);
  for (let point = 0; point < 6; point++) {
    kit.cone(BRASS, [0.045, 0.13, 4], [Math.sin(point * 1.047) * 0.125, 0.16, Math.cos(point * 1.047) * 0.125]);
  }
  return kit;
}

function shards(): Joinery {
  const kit = make();
  for (let shard = 0; shard < 5; shard++) {
    kit.rock(
      shard % 2 ? "#7cb4f2" : "#ffffff",
      [0.07, 0.025, 0.045],
      [Math.sin(shard * 2.4) * 0.13, 0.025, Math.cos(shard * 2.4) * 0.11],
      { turn: [0.3, shard, 0] },
    );
  }
  return kit;
}

export const portables: Record<string, Builder> = {
  key,
  "letter envelope": letter,
  "note paper page": () => sheet("#fff6b8", IRON),
  "chart map scroll": chart,
  "book diary ledger": ({ tint = RED }) =>
    make()
      .block(tint, [0.3, 0.02, 0.38])
      .block(CREAM, [0.27, 0.07, 0.35], [0.01, 0.02, 0])
      .block(tint, [0.3, 0.02, 0.38], [0, 0.09, 0])
      .block(tint, [0.03, 0.1, 0.38], [-0.14, 0, 0])
      .block(BRASS, [0.15, 0.115, 0.1], [0, 0, -0.05]),
  lamp: (look) =>
    make()
      .drum(BRASS, [0.04, 0.11, 0.06])
      .drum(BRASS, [0.02, 0.02, 0.26])
      .drum(look.lit ? "#9be89a" : (look.tint ?? "#2f8f5f"), [0.08, 0.17, 0.16], [0, 0.26, 0])
      .burns(look, [0, 0.23, 0]),
  lantern,
  "candle torch": (look) =>
    make()
      .drum(BRASS, [0.11, 0.08, 0.03])
      .drum(CREAM, [0.04, 0.04, 0.24])
      .drum(SHADE, [0.006, 0.006, 0.28])
      .burns(look, [0, 0.32, 0]),
  "pan pot": () =>
    make()
      .drum("#c9743f", [0.17, 0.14, 0.11])
      .drum(SHADE, [0.15, 0.1, 0.112])
      .block(WALNUT, [0.24, 0.03, 0.045], [0.27, 0.07, 0]),
  thimble: () =>
    make()
      .drum(STEEL, [0.06, 0.085, 0.16])
      .ball(STEEL, [0.06, 0.04, 0.06], [0, 0.16, 0])
      .ring(BRASS, [0.085, 0.015, 10], [0, 0.02, 0]),
  ring: ({ tint = BRASS }) =>
    make().ring(tint, [0.085, 0.022, 10], [0, 0.1, 0], FACING).rock(RED, [0.05, 0.05, 0.05], [0, 0.22, 0]),
  "gem jewel moonstone diamond ruby pearl": ({ tint = "#bfe3ff" }) =>
    make().drum(tint, [0.15, 0, 0.18], [0, 0, 0], 6).drum(tint, [0.09, 0.15, 0.07], [0, 0.18, 0], 6),
  "coin medal token": ({ tint = BRASS }) => coin(tint, "#ffe9a3"),
  disc: () => coin("#6f5f48", "#54483a"),
  crown,
  "teacup mug": () =>
    cup("#ffffff", 0.1, 0.02)
      .drum("#7cb4f2", [0.15, 0.09, 0.025])
      .ring("#7cb4f2", [0.04, 0.012, 8], [0.115, 0.09, 0], FACING),
  "cup goblet chalice": ({ tint = BRASS }) =>
    cup(tint, 0.125, 0.16).drum(tint, [0.02, 0.1, 0.07]).drum(tint, [0.022, 0.022, 0.17]),
  shard: shards,
  vase: ({ tint = "#4f86c6" }) =>
    make()
      .ball(tint, [0.14, 0.16, 0.14], [0, 0.15, 0])
      .drum(tint, [0.09, 0.05, 0.14], [0, 0.27, 0])
      .ring(CREAM, [0.135, 0.016, 10], [0, 0.16, 0]),
  bottle: ({ tint = "#3f8f5f" }) => bottle(tint, CREAM),
  milk: () => bottle("#ffffff", "#4f86c6"),
  ball: ({ tint = RED }) =>
    make()
      .ball(tint, 0.15, [0, 0.15, 0])
      .ring(CREAM, [0.14, 0.022, 12], [0, 0.15, 0], { turn: [0.4, 0, 0.4] }),
  marble: ({ tint = "#5fc7e8" }) =>
    make()
      .ball(tint, 0.08, [0, 0.08, 0])
      .ring("#ffffff", [0.065, 0.014, 8], [0, 0.08, 0], { turn: [0.6, 0, 0.6] }),
  "pebble stone rock": () => make().rock("#9a9aa3", [0.14, 0.09, 0.11], [0, 0.07, 0]),
  sandbag: () => sack("#c9b27f", 0.24),
  "sack bag purse": ({ tint = "#b5854f" }) => sack(tint, 0.18),
  quiver: () =>
    make()
      .drum(WALNUT, [0.1, 0.075, 0.42])
      .drum(SHADE, [0.08, 0.05, 0.425])
      .ring(BRASS, [0.1, 0.016, 10], [0, 0.36, 0])
      .ring(OAK, [0.15, 0.014, 10], [0.1, 0.22, 0], FACING),
  arrow,
  "sword dagger knife": sword,
  "spear staff": () =>
    make()
      .drum(OAK, [0.02, 0.02, 1.2])
      .cone(STEEL, [0.06, 0.24, 4], [0, 1.3, 0])
      .ring(BRASS, [0.03, 0.015, 6], [0, 1.17, 0]),
  "shovel spade": () =>
    aslant(
      make()
        .block(STEEL, [0.17, 0.2, 0.02])
        .drum(OAK, [0.018, 0.018, 0.42], [0, 0.18, 0])
        .block(WALNUT, [0.13, 0.035, 0.035], [0, 0.58, 0]),
    ),
  "coat cloak jacket": coat,
  "hat cap": ({ tint = "#4b4560" }) =>
    make().drum(tint, [0.2, 0.2, 0.025]).drum(tint, [0.125, 0.115, 0.2]).drum(RED, [0.124, 0.122, 0.05], [0, 0.03, 0]),
  earplugs: () =>
    make()
      .tube("#ff9d3c", [0.04, 0.06, 0.17], [-0.08, 0.09, 0], { turn: [0, 0, 0.3] })
      .tube("#ff9d3c", [0.04, 0.06, 0.17], [0.08, 0.09, 0], { turn: [0, 0, -0.3] }),
  "bell handbell": () => make().drum(BRASS, [0.06, 0.14, 0.17]).drum(WALNUT, [0.03, 0.02, 0.15], [0, 0.17, 0]),
  "apple tomato": ({ tint = RED }) => fruit(tint),
  pepper: () => fruit("#f2b03c", 0.14),
  "lettuce cabbage": () => make().ball("#b5e07a", 0.13, [0, 0.14, 0]).rock(LEAF, [0.2, 0.1, 0.19], [0, 0.08, 0]),
  carrot: () =>
    aslant(
      make()
        .drum("#f2842e", [0.06, 0.01, 0.3])
        .cone(LEAF, [0.07, 0.14], [0, 0.36, 0], { turn: [Math.PI, 0, 0] }),
    ),
  "chips crisps": () =>
    make().leaning(
      make()
        .ball(FLAME, [0.14, 0.18, 0.06], [0, 0.17, 0])
        .block(RED, [0.26, 0.04, 0.03])
        .block(RED, [0.26, 0.04, 0.03], [0, 0.31, 0])
        .ball(RED, [0.07, 0.05, 0.02], [0, 0.17, 0.05]),
      0.4,
    ),
  soap: () =>
    make()
      .block("#f7b8d2", [0.24, 0.08, 0.15])
      .ball("#ffffff", 0.04, [0.05, 0.11, 0])
      .ball(GLASS, 0.03, [-0.03, 0.14, 0]),
  toothbrush: () =>
    aslant(make().block("#3fb5c9", [0.04, 0.38, 0.025]).block("#ffffff", [0.06, 0.1, 0.03], [-0.04, 0.28, 0])),
  remote: () =>
    make().leaning(
      make()
        .block("#33384a", [0.12, 0.3, 0.04])
        .ball(RED, 0.022, [0, 0.25, 0.02])
        .block(STEEL, [0.07, 0.12, 0.05], [0, 0.06, 0]),
    ),
  "flower rose": flower,
  "owl bird": owl,
  "bee insect wasp": bee,
};

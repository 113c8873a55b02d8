import { CanvasTexture, Color, RepeatWrapping, SRGBColorSpace } from "three";
import { scatter } from "../../scene/kit";
import { pieces, type Terrain } from "./model";

/** The ground's pattern repeats after this many cells. */
const REPEAT = 8;
const PIXELS = 128;

type Painter = (pen: CanvasRenderingContext2D, x: number, y: number) => void;

function shade(colour: string, lighter: number): string {
  return `#${new Color(colour).offsetHSL(0, 0, lighter).getHexString()}`;
}

const grass: Painter = (pen, x, y) => {
  pen.fillStyle = shade((x + y) % 2 ? "#8cc45e" : "#83bc57", scatter(x, y) * 0.02);
  pen.fillRect(0, 0, 1, 1);
  for (let blade = 0; blade < 9; blade++) {
    pen.fillStyle = blade === 0 && scatter(x, y, 40) > 0.6 ? "#fff7d6" : blade % 2 ? "#76b04e" : "#9bd06c";
    pen.beginPath();
    pen.ellipse(0.1 + scatter(x, y, blade) * 0.8, 0.1 + scatter(x, y, blade + 20) * 0.8, 0.02, 0.035, 0.4, 0, 7);
    pen.fill();
  }
};

const cobbles: Painter = (pen, x, y) => {
  pen.fillStyle = "#a3947e";
  pen.fillRect(0, 0, 1, 1);
  for (let row = 0; row < 3; row++) {
    const cuts = row % 2 === (x + y) % 2 ? [0, 0.33, 0.66, 1] : [0, 0.4 + scatter(x, y, row) * 0.2, 1];
    cuts.slice(1).forEach((end, stone) => {
      const start = cuts[stone] as number;
      pen.fillStyle = shade((x + y) % 2 ? "#d3c5aa" : "#c8baa0", (scatter(x, y, row * 3 + stone) - 0.5) * 0.07);
      pen.beginPath();
      pen.roundRect(0.02 + start * 0.976, 0.02 + row * 0.325, (end - start) * 0.976 - 0.016, 0.309, 0.06);
      pen.fill();
    });
  }
};

const planks: Painter = (pen, x, y) => {
  pen.fillStyle = "#6b4a30";
  pen.fillRect(0, 0, 1, 1);
  for (let plank = 0; plank < 4; plank++) {
    pen.fillStyle = shade("#b48755", (scatter(x, y, plank) - 0.5) * 0.06);
    const span: [number, number] = [0.012 + plank * 0.246, 0.236];
    const [left, width] = (x + y) % 2 ? span : [0.012, 0.976];
    const [top, height] = (x + y) % 2 ? [0.012, 0.976] : span;
    pen.fillRect(left, top, width, height);
  }
};

const PAVINGS = {
  grass: { paint: grass, suits: [] as string[] },
  cobbles: { paint: cobbles, suits: ["stall", "inn"] },
  planks: { paint: planks, suits: ["spider"] },
};

export type Paving = (typeof PAVINGS)["grass"];

/** The ground that the world names, or else one that suits what stands on it. */
export function pavingOf({ ground }: Terrain): Paving {
  const kinds = new Set([...pieces.values()].map((piece) => piece.look.kind));
  const all = Object.entries(PAVINGS);
  const found = all.find(([name]) => name === ground) ?? all.find(([, { suits }]) => suits.some((k) => kinds.has(k)));
  return found?.[1] ?? PAVINGS.grass;
}

export function textureOf({ paint }: Paving, { width, height }: Terrain): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: REPEAT * PIXELS, height: REPEAT * PIXELS });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (let y = 0; y < REPEAT; y++) {
    for (let x = 0; x < REPEAT; x++) {
      pen.setTransform(PIXELS, 0, 0, PIXELS, x * PIXELS, y * PIXELS);
      paint(pen, x, y);
    }
  }
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.set(width / REPEAT, height / REPEAT);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

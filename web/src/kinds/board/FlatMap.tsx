import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Focus } from "../../link/protocol";
import { links } from "../../link/society";
import { colourOf, sourceBadge } from "../../palette";
import { focus } from "../../state";
import {
  type Cell,
  cellNamed,
  cellsInSight,
  cellsReached,
  isOn,
  type Look,
  nameOf,
  pieceAt,
  pieces,
  revision,
  terrain as shownTerrain,
  type Terrain,
  wallTest,
} from "./model";
import { PLAN_COLOUR, REACH_COLOUR, SIGHT_COLOUR } from "./Thoughts";
import { click } from "./tools";

type Dot = Cell & { id: string; look: Pick<Look, "kind" | "role"> };

const GROUND = "#2c3a3f";
const WALL = "#8d97ad";
const INK = "#12161f";
const LONGEST_BACKDROP = 1024;
/** Below this many pixels a cell, a piece is only a speck. */
const SMALLEST_SHAPE = 6;

const backdrops = new WeakMap<Terrain, HTMLCanvasElement>();

/** The ground and walls, at a pixel for each cell or fewer. */
export function backdropOf(terrain: Terrain): HTMLCanvasElement {
  let canvas = backdrops.get(terrain);
  if (!canvas) {
    const step = Math.ceil(Math.max(terrain.width, terrain.height) / LONGEST_BACKDROP);
    const [width, height] = [Math.ceil(terrain.width / step), Math.ceil(terrain.height / step)];
    canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const isWall = wallTest(terrain);
    pen.fillStyle = GROUND;
    pen.fillRect(0, 0, width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const wall = isWall(x * step + 1, y * step + 1);
        if (wall || (width < 60 && (x + y) % 2)) {
          pen.fillStyle = !wall ? "#314147" : width < 100 ? WALL : "#4a5866";
          pen.fillRect(x, y, 1, 1);
        }
      }
    }
    backdrops.set(terrain, canvas);
  }
  return canvas;
}

function paint(
  canvas: HTMLCanvasElement,
  terrain: Terrain,
  dots: Dot[],
  me?: Focus,
  sight: Cell[] = [],
  reached: Cell[] = [],
): void {
  const size = (canvas.clientWidth * devicePixelRatio) / terrain.width;
  canvas.width = Math.round(size * terrain.width);
  canvas.height = Math.round(size * terrain.height);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingEnabled = size < 1;
  pen.drawImage(backdropOf(terrain), 0, 0, canvas.width, canvas.height);
  pen.setTransform(size, 0, 0, size, -size / 2, -size / 2);

  for (const [cells, wash] of [
    [sight, `${SIGHT_COLOUR}30`],
    [reached, `${REACH_COLOUR}60`],
  ] as const) {
    pen.fillStyle = wash;
    pen.beginPath();
    for (const { x, y } of cells) {
      pen.rect(x - 0.5, y - 0.5, 1, 1);
    }
    pen.fill();
  }
  for (const role of ["mark", "scenery", "thing", "agent"]) {
    for (const dot of dots.filter(({ look }) => look.role === role)) {
      paintDot(pen, dot, size);
    }
  }
  if (me?.present) {
    paintMind(pen, me, size);
  }
}

const SIDES = { mark: 1, scenery: 0.84, thing: 0.4, agent: 0.92 };

/** A character is a disc with its initial, a thing a diamond, and scenery a square. */
function paintDot(pen: CanvasRenderingContext2D, { x, y, id, look: { kind, role } }: Dot, size: number): void {
  const side = SIDES[role];
  pen.fillStyle = role === "mark" ? "#5d5141" : role === "scenery" ? "#5f6b80" : colourOf(kind);
  if (size < SMALLEST_SHAPE || role === "mark") {
    const speck = role === "agent" ? Math.max(side, 1.2 / size) : side;
    pen.fillRect(x - speck / 2, y - speck / 2, speck, speck);
    return;
  }
  pen.beginPath();
  if (role === "thing") {
    for (const [dx, dy] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ] as const) {
      pen.lineTo(x + dx * 0.27, y + dy * 0.27);
    }
  } else {
    pen.roundRect(x - side / 2, y - side / 2, side, side, role === "agent" ? side / 2 : 0.15);
  }
  pen.fill();
  if (role !== "thing") {
    const roomy = size > 30;
    const words =
      role === "agent" ? `${[...id][0]?.toUpperCase()}${roomy ? (/\d+$/.exec(id) ?? "") : ""}` : roomy ? kind : "";
    write(pen, words, { x, y }, role === "agent" ? INK : "#e8ecf5", !roomy ? 0.7 : role === "agent" ? 0.42 : 0.24);
  }
}

function write(pen: CanvasRenderingContext2D, words: string, { x, y }: Cell, colour: string, height: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(height / 20, height / 20);
  Object.assign(pen, {
    font: '800 20px "Nunito Variable"',
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colour,
  });
  pen.fillText(words, 0, 1.5, 16 / height);
  pen.restore();
}

function paintMind(pen: CanvasRenderingContext2D, me: Focus, size: number): void {
  const stroke = (colour: string, dashes: number[], trace: () => void) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(0.07, 1.5 / size), lineJoin: "round" });
    pen.setLineDash(dashes);
    pen.beginPath();
    trace();
    pen.stroke();
  };
  const through = (places: (string | undefined)[]) => () => {
    for (const { x, y } of places.flatMap((place) => cellNamed(place) ?? [])) {
      pen.lineTo(x, y);
    }
  };
  for (const { from, to, colour, spoken } of links.value) {
    const ends = [pieces.get(from), pieces.get(to)];
    stroke(colour, spoken ? [0.15, 0.15] : [], through(ends.map((end) => end && nameOf(end))));
  }
  const here = cellNamed(me.at);
  stroke(PLAN_COLOUR, [], through([me.at, ...me.plan.filter((step) => !step.taken).map((step) => step.to)]));
  stroke("#ffffff", [], () => here && pen.arc(here.x, here.y, Math.max(0.55, 5 / size), 0, 7));
  // The small map is for the truth. Only where it is the stage does it show beliefs too.
  for (const belief of pen.canvas.closest(".stand-in") ? me.beliefs : []) {
    const at = cellNamed(belief.at);
    const { colour } = sourceBadge(belief.source);
    if (at) {
      stroke(colour, [0.12, 0.1], () => pen.arc(at.x, at.y, 0.42, 0, 7));
      stroke(colour, [0.12, 0.1], through([belief.at, belief.wrong ? belief.truth : undefined]));
      write(pen, belief.source, { x: at.x, y: at.y + 0.6 }, colour, 0.26);
    }
  }
}

function shapeOf({ width, height }: Terrain) {
  return { "--aspect": width / height };
}

/** The board from above, as it really is. It takes clicks as the stage does. */
export function FlatMap({ terrain }: { terrain: Terrain }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaint = useRef(() => {
    const board = shownTerrain.value;
    if (canvas.current && board && revision.value) {
      paint(canvas.current, board, [...pieces.values()], focus.value, cellsInSight(), cellsReached());
    }
  }).current;
  useSignalEffect(repaint);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(repaint);
    resizing.observe(canvas.current as HTMLCanvasElement);
    document.fonts.ready.then(repaint);
    return () => resizing.disconnect();
  }, [repaint]);

  function onClick({ offsetX, offsetY }: MouseEvent) {
    const size = (canvas.current?.clientWidth ?? 1) / terrain.width;
    const cell = { x: Math.floor(offsetX / size) + 1, y: Math.floor(offsetY / size) + 1 };
    if (isOn(terrain, cell)) {
      click(cell, pieceAt(cell));
    }
  }
  return (
    <canvas ref={canvas} class="flat-map" style={shapeOf(terrain)} aria-label="A map of the board" onClick={onClick} />
  );
}

/** The map of either of two runs. */
export function Sketch({ sketch }: { sketch: Dot[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = shownTerrain.value;
  useLayoutEffect(() => {
    if (canvas.current && board) {
      paint(canvas.current, board, sketch);
    }
  }, [sketch, board]);
  return board ? <canvas ref={canvas} class="flat-map" style={shapeOf(board)} /> : null;
}

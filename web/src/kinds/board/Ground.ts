import {
  CanvasTexture,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  NearestFilter,
  PlaneGeometry,
  SRGBColorSpace,
} from "three";
import { Kit, scatter } from "../../scene/kit";
import { meshOf, modelFor } from "../../scene/models";
import type { Reach } from "./Crowd";
import { backdropOf } from "./FlatMap";
import { Flock } from "./Flock";
import { type Terrain, wallTest } from "./model";
import { type Paving, textureOf } from "./paving";

const VERGE = 2.2;
const MOST_TREES = 150;
const FURTHEST_WALL = 60;

const WALL = new Kit()
  .box("#6a6878", [0.95, 0.66, 0.95], [0, 0.33, 0])
  .box("#9c9aa8", [0.6, 0.28, 1], [-0.19, 0.14, 0])
  .box("#8f8fa0", [0.36, 0.28, 1], [0.31, 0.14, 0])
  .box("#aeaab2", [1, 0.26, 0.36], [0, 0.44, -0.31])
  .box("#a3a1af", [1, 0.26, 0.6], [0, 0.44, 0.19])
  .box("#cbc5c0", [0.56, 0.15, 0.46], [-0.2, 0.67, -0.25])
  .box("#b9b6ba", [0.37, 0.2, 0.46], [0.295, 0.69, -0.25])
  .box("#b2b8a4", [0.37, 0.13, 0.46], [-0.295, 0.66, 0.25])
  .box("#c3c0c2", [0.56, 0.17, 0.46], [0.2, 0.68, 0.25])
  .done();

/** The board, its walls, and the island that it stands on. */
export class Ground {
  readonly group = new Group();

  private readonly walls = new Flock(this.group, WALL);
  private readonly isWall: (x: number, y: number) => boolean;
  private readonly chart: Mesh;
  private wallsDrawnFor = "";

  constructor(
    private readonly terrain: Terrain,
    paving: Paving,
  ) {
    const { width, height } = terrain;
    this.isWall = wallTest(terrain);
    const floor = new Mesh(
      new PlaneGeometry(width, height).rotateX(-Math.PI / 2),
      new MeshLambertMaterial({ map: textureOf(paving, terrain) }),
    );
    floor.receiveShadow = true;
    const map = Object.assign(new CanvasTexture(backdropOf(terrain)), {
      colorSpace: SRGBColorSpace,
      magFilter: NearestFilter,
    });
    this.chart = new Mesh(floor.geometry, new MeshBasicMaterial({ map })).translateY(0.06);
    const land = new Group().add(floor, this.chart, meshOf(island(width, height).done()));
    land.position.set((width + 1) / 2, 0, (height + 1) / 2);
    this.group.add(land);
  }

  /** Stands up the walls near the camera, again only when it has moved some way. From far off, the map is the ground. */
  raiseWalls({ centre, radius }: Reach): void {
    this.chart.visible = radius > FURTHEST_WALL && Math.max(this.terrain.width, this.terrain.height) > FURTHEST_WALL;
    const snap = (value: number) => Math.round(value / 8) * 8;
    const [midX, midY, reach] = [
      snap(centre.x),
      snap(centre.z),
      this.chart.visible ? -1 : Math.min(FURTHEST_WALL, snap(radius)) + 12,
    ];
    if (this.wallsDrawnFor === `${midX} ${midY} ${reach}`) {
      return;
    }
    this.wallsDrawnFor = `${midX} ${midY} ${reach}`;
    this.walls.clear();
    const tint = new Color();
    for (let y = Math.max(1, midY - reach); y <= Math.min(this.terrain.height, midY + reach); y++) {
      for (let x = Math.max(1, midX - reach); x <= Math.min(this.terrain.width, midX + reach); x++) {
        if (this.isWall(x, y)) {
          const yaw = (Math.floor(scatter(x, y, 2) * 4) * Math.PI) / 2;
          this.walls.add({
            x,
            y: scatter(x, y, 1) * -0.05,
            z: y,
            yaw,
            tint: tint.setRGB(0.72, 0.76, 0.9).multiplyScalar(0.8 + scatter(x, y) * 0.2),
          });
        }
      }
    }
    this.walls.show();
  }
}

function island(width: number, height: number): Kit {
  const kit = new Kit();
  const [across, along] = [width + 2 * VERGE, height + 2 * VERGE];
  kit.box("#8a6444", [across - 0.3, 0.9, along - 0.3], [0, -0.75, 0]);
  kit.box("#6f5140", [across - 1.2, 0.8, along - 1.2], [0, -1.6, 0]);
  kit.both((side) => {
    kit.box("#74b250", [across, 0.3, VERGE], [0, -0.17, (side * (height + VERGE)) / 2]);
    kit.box("#74b250", [VERGE, 0.3, height], [(side * (width + VERGE)) / 2, -0.17, 0]);
    kit.box("#e3dac6", [width + 0.36, 0.1, 0.18], [0, 0, side * (height / 2 + 0.09)]);
    kit.box("#e3dac6", [0.18, 0.1, height], [side * (width / 2 + 0.09), 0, 0]);
  });

  const gap = Math.max(0.95, (2 * (across + along)) / MOST_TREES);
  kit.both((side) => {
    for (let x = -across / 2 + 0.8; x < across / 2 - 0.6; x += gap) {
      // The camera looks from the south, so nothing tall grows there.
      plant(kit, x, side * (height / 2 + 0.95 + scatter(x, side) * 0.7), side < 0);
    }
    for (let z = -height / 2; z < height / 2; z += gap) {
      plant(kit, side * (width / 2 + 0.95 + scatter(side, z) * 0.7), z, true);
    }
  });
  return kit;
}

function plant(kit: Kit, x: number, z: number, tall: boolean): void {
  const pick = scatter(x, z, 2);
  const size = 0.8 + scatter(x, z, 3) * 0.55;
  if (tall && pick < 0.62) {
    kit.place(modelFor([pick < 0.4 ? "pine" : "oak"]), [x, -0.03, z], pick * 40, size);
  } else if (pick % 0.1 < 0.03) {
    kit.place(modelFor(["bush"]), [x, -0.03, z], pick * 40, size * 0.7);
  } else if (pick % 0.1 < 0.055) {
    kit.rock("#aeb2bd", [0.24 * size, 0.17 * size, 0.2], [x, 0.03, z], { turn: [0, pick * 40, 0] });
  } else {
    for (let flower = 0; flower < 4; flower++) {
      const [dx, dz] = [scatter(x, z, flower + 5) - 0.5, scatter(x, z, flower + 9) - 0.5];
      kit.cone("#4f9e48", [0.05, 0.2, 3], [x + dx * 0.7, 0.07, z + dz * 0.7]);
      kit.ball(["#fff6e6", "#ffd75e", "#f58fb5"][flower % 3] as string, 0.05, [x + dx * 0.7, 0.19, z + dz * 0.7]);
    }
  }
}

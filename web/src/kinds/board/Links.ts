import { Color, ConeGeometry, Group, MeshBasicMaterial, OctahedronGeometry } from "three";
import type { Link } from "../../link/society";
import type { Crowd } from "./Crowd";
import { Flock } from "./Flock";
import { chevron, hoop } from "./Thoughts";

const MOST_MARKS = 60;
const HEAD = 1.2;
const CHEVRON = chevron("#ffffff", "#404040", 0.68);

/** Who follows whom, as chevrons that lead to a ringed leader; and a rumour's path, as arrows from mouth to ear. */
export class Links {
  readonly group = new Group();

  private readonly chevrons = new Flock(this.group, CHEVRON, new MeshBasicMaterial({ vertexColors: true }));
  private readonly rings = new Flock(this.group, hoop(0.3, 0.42), new MeshBasicMaterial());
  private readonly beads = new Flock(this.group, new OctahedronGeometry(0.055), new MeshBasicMaterial());
  private readonly heads = new Flock(
    this.group,
    new ConeGeometry(0.12, 0.3, 6).rotateX(Math.PI / 2),
    new MeshBasicMaterial(),
  );

  /** Call in each frame, once the figures are where they will be drawn. */
  draw(links: Link[], { figures }: Crowd): void {
    const flocks = [this.chevrons, this.rings, this.beads, this.heads];
    const ringed = new Set<string>();
    for (const flock of flocks) {
      flock.clear();
    }
    for (const link of links) {
      const [from, to] = [figures.get(link.from), figures.get(link.to)];
      const tint = new Color(link.colour);
      if (link.spoken && to) {
        // The player's voice comes from above.
        this.arch(from ?? { x: to.x - 0.6, z: to.z }, to, tint);
      } else if (from && to) {
        this.track(from, to, link.weight, tint);
        if (!ringed.has(link.to)) {
          ringed.add(link.to);
          this.rings.add({ x: to.x, y: 0.03, z: to.z, tint });
        }
      }
    }
    for (const flock of flocks) {
      flock.show();
    }
  }

  private track(from: Spot, to: Spot, loyalty: number, tint: Color): void {
    const [dx, dz] = [to.x - from.x, to.z - from.z];
    const marks = Math.min(MOST_MARKS, Math.round(Math.hypot(dx, dz) * 2.2));
    for (let mark = 1; mark < marks; mark++) {
      const [x, z] = [from.x + (dx * mark) / marks, from.z + (dz * mark) / marks];
      this.chevrons.add({ x, y: 0.025, z, yaw: Math.atan2(dx, dz), scale: 0.55 + loyalty * 0.9, tint });
    }
  }

  private arch(from: Spot, to: Spot, tint: Color): void {
    const [dx, dz] = [to.x - from.x, to.z - from.z];
    const length = Math.max(0.01, Math.hypot(dx, dz));
    const rise = Math.min(1.5, 0.35 + length * 0.14);
    const marks = Math.min(MOST_MARKS, Math.round(4 + length * 6));
    for (let mark = 0; mark < marks; mark++) {
      const along = mark / marks;
      const y = HEAD + 4 * rise * along * (1 - along);
      this.beads.add({ x: from.x + dx * along, y, z: from.z + dz * along, tint });
    }
    this.heads.add({ x: to.x, y: HEAD, z: to.z, yaw: Math.atan2(dx, dz), pitch: Math.atan2(4 * rise, length), tint });
  }
}

interface Spot {
  x: number;
  z: number;
}

import { Color, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, PlaneGeometry, RingGeometry } from "three";
import type { Belief, Focus } from "../../link/protocol";
import { sourceBadge } from "../../palette";
import { Kit } from "../../scene/kit";
import { hasModel, modelFor } from "../../scene/models";
import { lifeSizeOf, yawOf } from "./Crowd";
import { Flock } from "./Flock";
import { type Cell, cellNamed, pieces } from "./model";

export const PLAN_COLOUR = "#ffb938";
export const SIGHT_COLOUR = "#5fd8ff";
export const REACH_COLOUR = "#ffd21f";

const LONGEST_TIE = 400;

function flat(colour: string, opacity = 1): MeshBasicMaterial {
  return new MeshBasicMaterial({ color: colour, opacity, transparent: true, depthWrite: false });
}

function tile(width: number, length: number) {
  return new PlaneGeometry(width, length).rotateX(-Math.PI / 2);
}

export function hoop(inner: number, outer: number, sides = 32) {
  return new RingGeometry(inner, outer, sides).rotateX(-Math.PI / 2);
}

/** An arrowhead that lies flat, with a darker one under it to set it off from the ground. */
export function chevron(colour: string, edge: string, scale: number) {
  const kit = new Kit();
  kit.both((side) => {
    kit.box(colour, [0.11, 0.04, 0.33], [side * 0.085, 0.02, 0], { turn: [0, -side * 0.78, 0] });
    kit.box(edge, [0.16, 0.02, 0.38], [side * 0.085, 0, 0], { turn: [0, -side * 0.78, 0] });
  });
  return kit.done().scale(scale, scale, scale);
}

const ARROW = chevron(PLAN_COLOUR, "#7a4a10", 1);

/** The shape of a belief about who knows what. */
const WISP = new Kit()
  .ball("#ffffff", [0.24, 0.26, 0.24], [0, 0.5, 0])
  .tube("#ffffff", [0.235, 0.3, 0.4], [0, 0.3, 0])
  .done();

/** What the followed character sees, plans and believes, drawn on the board. */
export class Thoughts {
  readonly group = new Group();

  private readonly field = new Flock(this.group, tile(1, 1), flat(SIGHT_COLOUR, 0.2));
  private readonly edges = new Flock(this.group, tile(1.05, 0.05), flat("#d9f6ff", 0.95));
  private readonly earshot = new Flock(this.group, tile(0.86, 0.86), flat(REACH_COLOUR, 0.65));
  private readonly source = new Flock(this.group, hoop(0.2, 0.32), flat("#7a4a10"));
  private readonly arrows = new Flock(this.group, ARROW, new MeshBasicMaterial({ vertexColors: true }));
  private readonly goal = new Flock(this.group, hoop(0.5, 0.6, 4).rotateY(Math.PI / 4), flat(PLAN_COLOUR));
  private readonly rings = new Flock(this.group, hoop(0.36, 0.43), flat("#ffffff"));
  private readonly ties = new Flock(this.group, tile(0.09, 0.17), flat("#ffffff"));
  private readonly ghosts = new Group();
  private readonly mists = new Map<string, MeshLambertMaterial>();

  constructor() {
    this.group.add(this.ghosts);
  }

  show(focus: Focus | undefined, sight: Cell[]): void {
    const flocks = [this.field, this.edges, this.arrows, this.goal, this.rings, this.ties];
    for (const flock of flocks) {
      flock.clear();
    }
    this.ghosts.clear();
    if (focus?.present) {
      this.light(sight);
      this.lay(focus);
      for (const belief of focus.beliefs) {
        this.haunt(belief);
      }
    }
    for (const flock of flocks) {
      flock.show();
    }
  }

  /** How far an event carried, in place of what is in sight. */
  carry(reached: Cell[], from: Cell | undefined): void {
    this.earshot.clear();
    this.source.clear();
    for (const { x, y } of reached) {
      this.earshot.add({ x, y: 0.022, z: y });
    }
    for (const scale of from ? [1, 2.2] : []) {
      this.source.add({ x: from?.x ?? 0, y: 0.045, z: from?.y ?? 0, scale });
    }
    this.earshot.show();
    this.source.show();
  }

  private light(sight: Cell[]): void {
    const lit = new Set(sight.map(({ x, y }) => `${x} ${y}`));
    for (const { x, y } of sight) {
      this.field.add({ x, y: 0.016, z: y });
      for (let side = 0; side < 4; side++) {
        const yaw = (side * Math.PI) / 2;
        const [dx, dy] = [Math.round(Math.sin(yaw)), Math.round(Math.cos(yaw))];
        if (!lit.has(`${x + dx} ${y + dy}`)) {
          this.edges.add({ x: x + dx / 2, y: 0.055, z: y + dy / 2, yaw });
        }
      }
    }
  }

  private lay({ at, plan }: Focus): void {
    let from = cellNamed(at);
    const ahead = plan.filter((step) => !step.taken).flatMap((step) => cellNamed(step.to) ?? []);
    for (const to of ahead) {
      if (from) {
        const yaw = Math.atan2(to.x - from.x, to.y - from.y);
        this.arrows.add({ x: (from.x + to.x) / 2, y: 0.03, z: (from.y + to.y) / 2, yaw });
      }
      from = to;
    }
    if (from && ahead.length) {
      this.goal.add({ x: from.x, y: 0.03, z: from.y });
    }
  }

  private haunt(belief: Belief): void {
    const at = cellNamed(belief.at);
    if (!at) {
      return;
    }
    const { colour } = sourceBadge(belief.source);
    const tint = new Color(colour);
    const real = belief.identified ? pieces.get(belief.subject) : undefined;
    const alive = real?.look.role === "agent";
    const shape = real || (belief.identified && hasModel(belief.chain)) ? modelFor(belief.chain, alive) : WISP;
    const ghost = new Mesh(shape, this.mistOf(colour, belief.source === "seen"));
    ghost.position.set(at.x, 0, at.y);
    ghost.scale.setScalar((alive ? lifeSizeOf(shape) : 1) * 1.08);
    ghost.rotation.y = (real && yawOf(real.look)) ?? 0;
    this.ghosts.add(ghost);
    this.rings.add({ x: at.x, y: 0.035, z: at.y, tint });

    const truth = cellNamed(belief.truth);
    if (truth && belief.wrong) {
      const [dx, dy] = [truth.x - at.x, truth.y - at.y];
      const length = Math.hypot(dx, dy);
      const dashes = Math.min(LONGEST_TIE, Math.round(length * 3.4));
      for (let dash = 1; dash < dashes; dash++) {
        const along = dash / dashes;
        const arc = Math.min(1.6, length * 0.18);
        const y = 0.12 + 4 * arc * along * (1 - along);
        const pitch = -Math.atan((4 * arc * (1 - 2 * along)) / length);
        this.ties.add({ x: at.x + dx * along, y, z: at.y + dy * along, yaw: Math.atan2(dx, dy), pitch, tint });
      }
    }
  }

  private mistOf(colour: string, faint: boolean): MeshLambertMaterial {
    const glow = { emissive: colour, emissiveIntensity: 0.45, transparent: true, opacity: faint ? 0.28 : 0.72 };
    const mist = this.mists.get(colour) ?? new MeshLambertMaterial({ color: colour, ...glow });
    this.mists.set(colour, mist);
    return mist;
  }
}

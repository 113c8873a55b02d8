import { Color, Group, IcosahedronGeometry, MeshBasicMaterial } from "three";
import type { WorldEvent } from "../../link/protocol";
import { colourOf } from "../../palette";
import { Flock } from "./Flock";
import { type Cell, cellNamed, pieces } from "./model";
import { hoop } from "./Thoughts";

interface Flourish {
  start: number;
  millis: number;
  /** Draws it, from 0 to 1 of the way through. */
  draw(along: number): void;
}

const STONE = new Color("#55596a");
const THROW_MILLIS = 350;

/** Brief marks of what has just happened: sparks, the spread of a sound, and whatever was thrown to make it. */
export class Flourishes {
  readonly group = new Group();

  private readonly sparks = new Flock(this.group, new IcosahedronGeometry(0.07), new MeshBasicMaterial());
  private readonly waves = new Flock(
    this.group,
    hoop(0.975, 1, 48),
    new MeshBasicMaterial({ transparent: true, opacity: 0.8, depthWrite: false }),
  );
  private running: Flourish[] = [];

  mark(event: WorldEvent, start: number): void {
    const at = cellNamed(event.at);
    const actor = pieces.get(event.actor);
    if (!at) {
      return;
    }
    if (event.range === undefined) {
      this.burst(at, new Color(colourOf((event.target ?? event.actor).replace(/-\d+$/, ""))), start);
    } else if (actor && Math.hypot(actor.x - at.x, actor.y - at.y) > 2) {
      this.lob({ ...actor }, at, start - THROW_MILLIS);
      this.spread(at, event.range, "#ffd75e", start);
    } else {
      this.spread(at, event.range, event.target ? "#ff7a70" : "#ffffff", start);
    }
  }

  /** Says whether any is still to finish. */
  draw(now: number): boolean {
    this.running = this.running.filter(({ start, millis }) => now < start + millis);
    this.sparks.clear();
    this.waves.clear();
    for (const { start, millis, draw } of this.running) {
      if (now >= start) {
        draw((now - start) / millis);
      }
    }
    this.sparks.show();
    this.waves.show();
    return this.running.length > 0;
  }

  private burst({ x, y }: Cell, tint: Color, start: number): void {
    const draw = (along: number) => {
      for (let spark = 0; spark < 9; spark++) {
        const out = along * (0.4 + (spark % 3) * 0.15);
        const up = 0.3 + 2.4 * along * (1 - along);
        this.sparks.add({
          x: x + Math.sin(spark * 0.7) * out,
          y: up,
          z: y + Math.cos(spark * 0.7) * out,
          scale: 1.2 - along,
          tint,
        });
      }
    };
    this.running.push({ start, millis: 550, draw });
  }

  private spread({ x, y }: Cell, range: number, colour: string, start: number): void {
    const tint = new Color(colour);
    const draw = (along: number) => this.waves.add({ x, y: 0.08, z: y, scale: (range + 0.5) * Math.sqrt(along), tint });
    this.running.push({ start, millis: 400 + Math.min(range, 12) * 50, draw });
  }

  private lob(from: Cell, to: Cell, start: number): void {
    const draw = (along: number) => {
      const [x, z] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along];
      this.sparks.add({ x, y: 0.6 * (1 - along) + 7 * along * (1 - along), z, scale: 1.8, tint: STONE });
    };
    this.running.push({ start, millis: THROW_MILLIS, draw });
  }
}

import type { Status } from "../../link/protocol";
import type { Layout } from "./model";

const STEP_SECONDS = 1.5;
const MOST_WAITING = 3;
const FASTEST_SHOWN = 8;

const placesOf = ({ pieces }: Layout) => pieces.map(({ at }) => at).join();

/** Shows the world's moves one after another. The world makes a move at once, and this takes its time over it. */
export class Playback {
  /** From 0 to 1, through the first move that is waiting. */
  along = 0;
  private waiting: Layout[] = [];
  private held = false;
  private playing = false;
  private seconds = STEP_SECONDS;

  constructor(public from: Layout) {}

  get to(): Layout {
    return this.waiting[0] ?? this.from;
  }

  /** How many of the world's ticks have yet to be shown to their end. */
  get behind(): number {
    return Math.max(0, this.latest.tick - this.from.tick);
  }

  private get latest(): Layout {
    return this.waiting.at(-1) ?? this.from;
  }

  /** With `atOnce`, nothing is shown moving. */
  follow(next: Layout, { playing, speed }: Status, atOnce: boolean): void {
    const ticks = next.tick - this.latest.tick;
    const moved = placesOf(next) !== placesOf(this.latest);
    // A pause that comes with a tick is the end of the plan, or a step, and that move is seen through.
    this.held = !playing && ticks === 0 && !moved && (this.held || this.playing);
    if (ticks !== 0) {
      this.seconds = playing || this.playing ? 0.95 / speed : STEP_SECONDS;
    }
    this.playing = playing;
    const tooFast = playing && (speed === 0 || speed > FASTEST_SHOWN);
    const leaps = Math.abs(ticks) > 1 || (ticks < 0 && this.waiting.length > 0);
    if (atOnce || tooFast || leaps || this.waiting.length > MOST_WAITING) {
      [this.from, this.waiting, this.along] = [next, [], 0];
    } else if (moved || (ticks !== 0 && this.waiting.length > 0)) {
      this.waiting.push(next);
    } else if (this.waiting.length === 0) {
      this.from = next;
    }
  }

  /** Says whether there is more to show. */
  advance(seconds: number): boolean {
    if (this.held || this.waiting.length === 0) {
      return false;
    }
    this.along += (seconds / Math.min(this.seconds, 2)) * this.waiting.length ** 2;
    if (this.along >= 1) {
      [this.from, this.along] = [this.to, 0];
      this.waiting.shift();
    }
    return true;
  }
}

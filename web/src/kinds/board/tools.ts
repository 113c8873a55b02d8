import { signal } from "@preact/signals";
import type { Skill } from "../../link/protocol";
import { command, focus, follow, followed, playing, say, scenario, spelt } from "../../state";
import { type Cell, makeable, nameOf, type Piece } from "./model";

/** What clicks and keys on the board mean. Each becomes a line of chat. */

export type CameraMode = "follow" | "eyes" | "overhead";
export type Tool = "select" | "food" | "add" | "move" | "remove" | "lie";

export const camera = signal<CameraMode>("follow");
export const tool = signal<Tool>("select");
export const hovered = signal<Cell | undefined>();
export const chosenKind = signal("");
/** What has been picked to be moved, or lied about. */
export const picked = signal<string | undefined>();
/** The verb that the next click aims. */
export const aiming = signal<string | undefined>();

scenario.subscribe(() => {
  take("select");
  chosenKind.value = "";
});

followed.subscribe(() => {
  aiming.value = undefined;
});

export function take(next: Tool): void {
  tool.value = next;
  picked.value = aiming.value = undefined;
}

export function kindToAdd(): string {
  return chosenKind.value || (makeable.value?.[0]?.kind ?? "");
}

export function food(): string | undefined {
  return makeable.value?.find((each) => each.food)?.kind;
}

/** Whether the next click is for the ground, whatever stands in front of it. */
export function pointsAtCells(): boolean {
  return Boolean(picked.value ?? aiming.value) || tool.value === "food" || tool.value === "add";
}

export function click(cell: Cell, piece: Piece | undefined): void {
  const place = nameOf(cell);
  const me = spelt(focus.value?.id ?? "");
  if (aiming.value) {
    order(`order ${me} to ${aiming.value} at ${place}`);
    aiming.value = undefined;
  } else if (picked.value) {
    const it = spelt(picked.value);
    say(tool.value === "lie" ? `@${focus.value?.id} ${it} is at ${place}` : `move ${it} to ${place}`);
    picked.value = undefined;
  } else if (tool.value === "food") {
    say(`drop ${spelt(food() ?? "food")} at ${place}`);
  } else if (tool.value === "add") {
    say(`add ${spelt(kindToAdd())} at ${place}`);
  } else if (tool.value === "select") {
    select(place, piece);
  } else if (piece && tool.value === "remove") {
    say(`remove ${spelt(piece.id)}`);
  } else {
    picked.value = piece?.id;
  }
}

function select(place: string, piece: Piece | undefined): void {
  if (piece?.look.role === "agent") {
    follow(piece.id);
  } else if (focus.value?.played) {
    order(`send ${spelt(focus.value.id)} to ${place}`);
  }
}

/** While the world is paused, an order also takes the tick that carries it out. */
async function order(line: string): Promise<void> {
  await command("say", { line, andStep: !playing.value });
}

const WAYS = ["north", "east", "south", "west"];
let steering = false;

/** Steers the played character: 0 is up the screen, and each 1 more is a quarter turn clockwise. */
export async function steer(quarters: number, heading: number): Promise<void> {
  if (focus.value?.played && !steering) {
    steering = true;
    await order(`steer ${spelt(focus.value.id)} ${WAYS[(quarters + Math.round(heading / 90) + 4) % 4]}`);
    steering = false;
  }
}

export function perform({ verb, aimed }: Skill): void {
  if (aimed) {
    aiming.value = aiming.value === verb ? undefined : verb;
  } else {
    order(`order ${spelt(focus.value?.id ?? "")} to ${verb}`);
  }
}

export function toggleControl(): void {
  if (focus.value?.present) {
    take("select");
    say(`${focus.value.played ? "release" : "take over"} ${spelt(focus.value.id)}`);
  }
}

import { batch, signal } from "@preact/signals";
import type { Picture } from "../kinds/rooms/picture";
import type { Span } from "../link/protocol";

/** These mirror records in `dev.motive.server.players` and `dev.motive.language`. */

export interface Tile {
  x: number;
  y: number;
  sort: "GROUND" | "WALL" | "SCENERY" | "THING" | "CHARACTER" | "SELF";
  name: string;
}

export interface Glance {
  place: string;
  picture?: Picture;
  patch?: { rows: Tile[][] };
  carried: string[];
  offers: { text: string; target?: string; way?: string }[];
}

interface Message {
  kind: "QUESTION" | "PASSWORD" | "REPLY" | "REFUSAL" | "NEWS" | "GLANCE" | "FAREWELL";
  spans: Span[];
  choices: string[];
  glance?: Glance;
}

const MOST_ENTRIES = 500;

export const stage = signal<"door" | "game">("door");
/** Absent while the last answer is on its way. */
export const question = signal<Message>();
export const entries = signal<{ key: number; kind: string; spans: Span[] }[]>([]);
export const glance = signal<Glance>();
/** Why the connection has ended, once it has. */
export const farewell = signal<string>();

let socket: WebSocket | undefined;
let count = 0;

export function connect(): void {
  const address = new URL(`ws${location.search}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  batch(() => {
    stage.value = "door";
    question.value = glance.value = farewell.value = undefined;
    entries.value = [];
  });
  const opened = new WebSocket(address);
  let wasOpen = false;
  socket = opened;
  opened.onopen = () => {
    wasOpen = true;
  };
  opened.onmessage = ({ data }) => batch(() => (JSON.parse(data) as Message[]).forEach(receive));
  opened.onclose = () => {
    if (socket === opened) {
      farewell.value ||= wasOpen
        ? "The connection has been lost."
        : "The game cannot be reached. It may have stopped, or this may not be the whole of its link.";
    }
  };
}

function receive(message: Message): void {
  const { kind, spans } = message;
  if (kind === "QUESTION" || kind === "PASSWORD") {
    question.value = message;
  } else if (kind === "GLANCE") {
    glance.value = message.glance;
  } else if (kind === "FAREWELL") {
    farewell.value = spans.map(({ text }) => text).join("");
  } else {
    stage.value = "game";
    note(kind.toLowerCase(), spans);
  }
}

function note(kind: string, spans: Span[]): void {
  entries.value = [...entries.value.slice(1 - MOST_ENTRIES), { key: count++, kind, spans }];
}

/** Answers what is asked before the game, and leaves no trace on the page. */
export function answer(line: string): void {
  question.value = undefined;
  socket?.send(line);
}

export function play(line: string): void {
  if (farewell.value === undefined) {
    note("typed", [{ text: line, bold: false, italic: false, colour: "" }]);
    socket?.send(line);
  }
}

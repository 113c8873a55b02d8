import type { Span } from "../../link/protocol";

/** Each type mirrors a record in `dev.motive.server.rooms`. */

export interface Thing {
  id: string;
  name: string;
  /** Its `model`, and then its classes, the nearest first. */
  shapes: string[];
  /** The words of its name in English. */
  words: string[];
  states: string[];
  alive: boolean;
  /** "on", "in", "with", "doorway", or a plane such as "floor" or "wall". */
  stance: string;
  /** What it is on, in or with; or the way that it is a door in. */
  base?: string;
}

export interface Picture {
  /** Absent in the dark. */
  room?: Thing;
  self: Thing;
  things: Thing[];
  carried: Thing[];
  exits: string[];
  prose: Span[];
}

export interface Chart {
  here: string;
  rooms: { id: string; name?: string; ways: { way: string; to?: string; locked: boolean }[] }[];
}

/** Something that has just come from another room. */
export interface Cue {
  way: string;
  sense: string;
}

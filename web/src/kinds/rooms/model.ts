import { signal } from "@preact/signals";
import { section } from "../../link/socket";
import type { Chart, Cue, Picture } from "./picture";

export interface Offer {
  text: string;
  verb: string;
  target?: string;
  way?: string;
}

export interface Game {
  /** Absent if the world has none. */
  player?: string;
  fate: "won" | "dead" | "";
  language: string;
  languages: Record<string, string>;
}

export const game = section<Game>("game");
export const picture = section<Picture>("picture");
export const chart = section<Chart>("chart");
export const cues = section<Cue[]>("cues");
/** Absent unless the player is followed. */
export const offers = section<Offer[]>("offers");

/** The thing whose menu is open, and where on the page it was clicked. */
export const picked = signal<{ id: string; x: number; y: number } | undefined>(undefined);

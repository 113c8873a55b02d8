import { computed, signal } from "@preact/signals";
import { colourOf } from "../palette";
import { section } from "./socket";

/** Teams and rumours. Each type mirrors a record in `dev.motive.server`. */

export interface Tie {
  member: string;
  leader: string;
  loyalty: number;
  /** Whether this team's test passed in the last tick. */
  obeyed: boolean;
}

export type Standing = "believes" | "heard" | "checked" | "disproved" | "forgotten";

export interface Telling {
  teller: string;
  listener: string;
  standing: Standing;
}

export interface Rumour {
  subject: string;
  says: string;
  at?: string;
  tick: number;
  firstTeller: string;
  holders: number;
  path: Telling[];
}

export interface Society {
  ties: Tie[];
  teams: { leader: string; loyalty: number; goal: string }[];
  tests: { leaders: string[]; roll: number; odds: number }[];
  rumours: Rumour[];
  trust: Record<string, number>;
}

export const society = section<Society>("society");

export function keyOf({ subject, says, tick, firstTeller }: Rumour): string {
  return `${firstTeller} ${tick} ${subject} ${says}`;
}

/** The key of the rumour that the user has picked. */
export const picked = signal("");

/** The one whose path is drawn. */
export const traced = computed(() => {
  const all = society.value?.rumours ?? [];
  return all.find((rumour) => keyOf(rumour) === picked.value) ?? all[0];
});

export const STANDINGS: Record<Standing, { colour: string; words: string }> = {
  believes: { colour: "#ff5fc4", words: "believes it" },
  heard: { colour: "#e6e9f2", words: "has heard it, and does not act on it" },
  checked: { colour: "#6fe3ff", words: "has looked into it" },
  disproved: { colour: "#ffb938", words: "knows it is false" },
  forgotten: { colour: "#8794ad", words: "no longer has it in mind" },
};

/** A line from one character to another. */
export interface Link {
  from: string;
  to: string;
  colour: string;
  /** From 0 to 1. */
  weight: number;
  /** Speech goes over heads, and loyalty along the ground. */
  spoken: boolean;
}

/** Each member to its leader, and each teller of the traced rumour to its listener. */
export const links = computed<Link[]>(() => [
  ...(society.value?.ties ?? []).map(({ member, leader, loyalty }) => ({
    from: member,
    to: leader,
    colour: colourOf(leader),
    weight: loyalty,
    spoken: false,
  })),
  ...(traced.value?.path ?? []).map(({ teller, listener, standing }) => ({
    from: teller,
    to: listener,
    colour: STANDINGS[standing].colour,
    weight: 0.5,
    spoken: true,
  })),
]);

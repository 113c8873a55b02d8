/** What the server sends to every kind of world. Each type mirrors a record in `dev.motive.server`. */

export interface Problem {
  isError: boolean;
  origin: Origin;
  message: string;
  advice: string;
}

export interface Origin {
  file: string;
  line: number;
}

export interface Scenario {
  name: string;
  kind: string;
  opening: string;
  /** Tells one folder's files from another's, for the drafts that the browser keeps. */
  folder: string;
  /** Different each time that the world is opened. */
  opened: string;
  /** A program runs the ticks, and only it can start again or branch. */
  attached: boolean;
  /** Only its game adds, moves and removes things. */
  hosted: boolean;
  /** The worlds and recordings that have been opened and are not shipped. */
  own: string[];
}

export interface Status {
  tick: number;
  last: number;
  playing: boolean;
  /** Ticks a second; 0 for as fast as it goes. */
  speed: number;
  seed: string;
  /** Rises whenever anything in the world changes. */
  version: number;
  /** Why it stopped by itself. */
  halt?: Problem;
  /** Who set off the breakpoint that it has stopped at, or "". */
  culprit: string;
}

/** A run of text in one style. */
export interface Span {
  text: string;
  bold: boolean;
  italic: boolean;
  colour: string;
}

export interface ChatLine {
  number: number;
  tick: number;
  typed: string;
  answer: Span[];
  accepted: boolean;
  /** It ran a command, which can be asked about. */
  explicable: boolean;
}

export interface CastMember {
  id: string;
  kind: string;
  rung?: string;
  goal?: string;
  mood?: string;
}

export interface Cast {
  shown: CastMember[];
  total: number;
}

export interface Belief {
  subject: string;
  identified: boolean;
  chain: string[];
  at: string;
  source: string;
  tellers: string[];
  /** Where its subject really is, unless that is gone or unknown. */
  truth?: string;
  wrong: boolean;
  /** Learnt since the last decision, and not yet acted on. */
  fresh: boolean;
}

export interface Trait {
  key: string;
  owner: string;
  sentence: string;
  /** The line of chat that deletes it. */
  denial: string;
  /** Whether saying it again with another value is enough to change it. */
  replaces: boolean;
}

export interface Skill {
  verb: string;
  aimed: boolean;
}

export interface Focus {
  id: string;
  present: boolean;
  member: CastMember;
  at: string;
  mass?: number;
  played: boolean;
  skills: Skill[];
  plan: { way: string; to: string; taken: boolean }[];
  beliefs: Belief[];
  notions: string[];
  traits: Trait[];
}

export interface WorldEvent {
  type: string;
  actor: string;
  target?: string;
  at?: string;
  range?: number;
  sound?: string;
}

export interface SourceFile {
  name: string;
  language: "drl" | "world";
  shipped: boolean;
  /** What is in force, unless it is too long to edit here. */
  text?: string;
  /** What is on disk, when that is something else. */
  saved?: string;
  /** The file changed on disk, and that change is not in force. */
  changedOutside: boolean;
  problems: Problem[];
}

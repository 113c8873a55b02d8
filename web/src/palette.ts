import {
  Angry,
  CircleHelp,
  Cloud,
  Crown,
  Drama,
  Drumstick,
  Ear,
  Eye,
  Frown,
  Hammer,
  Heart,
  Hourglass,
  type LucideIcon,
  MapPin,
  MessageCircle,
  Moon,
  ScanEye,
  Search,
  Smile,
  TriangleAlert,
  Zap,
} from "lucide-preact";

/** The colours and icons that stand for words. A word with none of its own gets a colour from its spelling. */

const SPARE = ["#7cc4f2", "#f2a0c4", "#b7d968", "#f0c05a", "#a99cf5", "#5fd3c0", "#f29a72", "#d2b48c"];

const COLOURS = new Map(
  Object.entries({
    obey: "#ffffff",
    deliver: "#f2a0c4",
    carry: "#d59cf0",
    escape: "#ff9d5c",
    evade: "#ffd75e",
    avoid: "#b3a4ff",
    chase: "#ff7a70",
    forage: "#7ddc8a",
    hold: "#6cc7f5",
    wander: "#8794ad",
    patrol: "#8fb4e0",
    search: "#5fd3c0",
    investigate: "#f0c05a",
    stare: "#f2a0c4",
    burgle: "#7ddc8a",
    hide: "#b3a4ff",
    solve: "#7ddc8a",
    ride: "#6cc7f5",
    wait: "#8794ad",
    done: "#d5dbe8",
    idle: "#8794ad",
    ask: "#f2a0c4",
    seek: "#ff9d5c",
    gather: "#7ddc8a",
    work: "#f0c05a",
    explore: "#6cc7f5",
    stall: "#ff7a70",
    team: "#a99cf5",
    need: "#f0c05a",
    lead: "#6cc7f5",
    SELF: "#d5dbe8",
    RACE: "#8794ad",
    cow: "#f5f0e6",
    bull: "#ff7a70",
    dog: "#f0c05a",
    milkmaid: "#f2a0c4",
    fox: "#f5924a",
    goblin: "#86d160",
    crumb: "#f0d9a0",
    morsel: "#e58a7b",
    guard: "#74a9f7",
    thief: "#c49cf5",
    wolf: "#9fb0d0",
    sheep: "#f5f0e6",
    spider: "#c49cf5",
    fly: "#6fdad0",
    farmer: "#74a9f7",
    goat: "#f5f0e6",
    cabbage: "#86d160",
    missionary: "#f5f0e6",
    cannibal: "#c47af5",
    boat: "#e5804f",
  }),
);

/** One of some choices, and always the same one for the same word. */
export function pickFor<T>(word: string, choices: T[]): T {
  const hash = [...word].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  return choices[hash % choices.length] as T;
}

export function colourOf(word: string): string {
  return COLOURS.get(word) ?? pickFor(word, SPARE);
}

interface Badge {
  colour: string;
  Icon: LucideIcon;
}

const SOURCES = new Map<string, Badge>([
  ["seen", { colour: "#6fe3ff", Icon: Eye }],
  ["told", { colour: "#ff8fd6", Icon: MessageCircle }],
  ["remembered", { colour: "#bfaaff", Icon: Cloud }],
  ["heard", { colour: "#ffd75e", Icon: Ear }],
]);

export function sourceBadge(source: string): Badge {
  return SOURCES.get(source) ?? { colour: "#d5dbe8", Icon: MapPin };
}

const MOODS = new Map<string, Badge>([
  ["angry", { colour: "#ff7a70", Icon: Angry }],
  ["scared", { colour: "#ffd75e", Icon: TriangleAlert }],
  ["frantic", { colour: "#ff9d5c", Icon: Zap }],
  ["hungry", { colour: "#7ddc8a", Icon: Drumstick }],
  ["happy", { colour: "#7ddc8a", Icon: Smile }],
  ["loyal", { colour: "#a99cf5", Icon: Heart }],
  ["sad", { colour: "#8fb4e0", Icon: Frown }],
  ["proud", { colour: "#f0c05a", Icon: Crown }],
  ["sleepy", { colour: "#8fb4e0", Icon: Moon }],
  ["patient", { colour: "#6cc7f5", Icon: Hourglass }],
  ["busy", { colour: "#d2b48c", Icon: Hammer }],
  ["wary", { colour: "#b3a4ff", Icon: ScanEye }],
  ["puzzled", { colour: "#f2a0c4", Icon: CircleHelp }],
  ["suspicious", { colour: "#f0c05a", Icon: Search }],
  ["sly", { colour: "#c49cf5", Icon: Drama }],
]);

export function moodBadge(mood: string): Badge | undefined {
  return MOODS.get(mood);
}

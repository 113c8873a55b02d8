import {
  Apple,
  CirclePlus,
  Eraser,
  Eye,
  Gamepad2,
  Grid2x2,
  MessageCircle,
  MousePointer2,
  Move,
  Video,
} from "lucide-preact";
import { type Shortcut, useShortcuts } from "../../shell/shortcuts";
import { focus, scenario } from "../../state";
import { makeable, pieces } from "./model";
import {
  aiming,
  camera,
  chosenKind,
  food,
  kindToAdd,
  perform,
  picked,
  steer,
  take,
  toggleControl,
  tool,
} from "./tools";

const CAMERAS = [
  { mode: "follow", label: "Follow", Icon: Video },
  { mode: "eyes", label: "Its eyes", Icon: Eye },
  { mode: "overhead", label: "Overhead", Icon: Grid2x2 },
] as const;

const TOOLS = [
  { name: "select", label: "Follow", key: "q", Icon: MousePointer2 },
  { name: "food", label: "Food", key: "f", Icon: Apple },
  { name: "lie", label: "Tell", key: "l", Icon: MessageCircle },
  { name: "add", label: "Add", key: "n", Icon: CirclePlus },
  { name: "move", label: "Move", key: "m", Icon: Move },
  { name: "remove", label: "Remove", key: "x", Icon: Eraser },
] as const;

const ARROWS = [
  { keys: ["ArrowLeft", "a"], label: "←", quarters: 3 },
  { keys: ["ArrowUp", "w"], label: "↑", quarters: 0 },
  { keys: ["ArrowDown", "s"], label: "↓", quarters: 2 },
  { keys: ["ArrowRight", "d"], label: "→", quarters: 1 },
];

const SKILL_KEYS = ["e", "r", "c", "v"];

export function Cameras() {
  useShortcuts(
    CAMERAS.map(({ mode, label }, at) => ({
      keys: [`${at + 1}`],
      label: `Camera: ${label}`,
      run: () => (camera.value = mode),
    })),
  );
  return (
    <fieldset class="cameras glass segmented" aria-label="Camera">
      {CAMERAS.map(({ mode, label, Icon }, at) => (
        <button
          key={mode}
          type="button"
          title={`${label} (${at + 1})`}
          aria-pressed={camera.value === mode}
          onClick={() => (camera.value = mode)}
        >
          <Icon size={15} /> <span>{label}</span>
        </button>
      ))}
    </fieldset>
  );
}

/** Through its eyes, up is ahead. Otherwise it is north. */
function go(quarters: number): void {
  steer(quarters, camera.value === "eyes" ? (pieces.get(focus.value?.id ?? "")?.look.heading ?? 0) : 0);
}

function prompt(): string {
  const me = focus.value?.id;
  if (aiming.value) {
    return `Click where to ${aiming.value}.`;
  }
  return {
    select: focus.value?.played ? `You are ${me}. Steer with the arrows, or click where to go.` : "",
    food: `Click the ground to drop ${food()}.`,
    lie: picked.value ? `Click where ${me} should think ${picked.value} is.` : `Click what to tell ${me} about.`,
    add: "Click the ground to add:",
    move: picked.value ? `Click where ${picked.value} goes.` : "Click what to move.",
    remove: "Click what to remove.",
  }[tool.value];
}

export function Hotbar() {
  const played = focus.value?.played ?? false;
  const skills = played ? (focus.value?.skills ?? []) : [];
  const tools = TOOLS.filter(({ name }) =>
    scenario.value?.hosted ? name === "select" || name === "lie" : name !== "food" || food(),
  );
  const steering: Shortcut[] = ARROWS.map(({ keys, quarters }) => ({ keys, run: () => go(quarters) }));
  useShortcuts([
    ...tools.map(({ name, label, key }) => ({ keys: [key], label: `Tool: ${label}`, run: () => take(name) })),
    { keys: ["Escape"], run: () => take("select") },
    { keys: ["t"], label: "Take over the followed character, or release it", run: toggleControl },
    ...(played ? steering : []),
    ...skills.map((skill, at) => ({ keys: SKILL_KEYS.slice(at, at + 1), run: () => perform(skill) })),
  ]);

  return (
    <div class="hotbar">
      {prompt() && (
        <p class="prompt glass" role="status">
          {prompt()}
          {tool.value === "add" && (
            <select
              aria-label="What to add"
              value={kindToAdd()}
              onChange={(event) => (chosenKind.value = event.currentTarget.value)}
            >
              {makeable.value?.map(({ kind }) => (
                <option key={kind}>{kind}</option>
              ))}
            </select>
          )}
        </p>
      )}
      {played && (
        <fieldset class="pad glass" aria-label="Steering">
          {ARROWS.map(({ label, keys, quarters }) => (
            <button
              key={label}
              type="button"
              aria-label={keys[0]?.replace("Arrow", "Step ")}
              onClick={() => go(quarters)}
            >
              {label}
            </button>
          ))}
          {skills.map((skill, at) => (
            <button
              key={skill.verb}
              type="button"
              aria-pressed={aiming.value === skill.verb}
              onClick={() => perform(skill)}
            >
              {skill.verb} {SKILL_KEYS[at] && <kbd>{SKILL_KEYS[at]}</kbd>}
            </button>
          ))}
        </fieldset>
      )}
      <fieldset class="slots glass" aria-label="Tools">
        {tools.map(({ name, label, key, Icon }) => (
          <button
            key={name}
            type="button"
            title={`${label} (${key.toUpperCase()})`}
            aria-pressed={tool.value === name}
            onClick={() => take(name)}
          >
            <Icon size={19} /> {label}
          </button>
        ))}
        <button
          type="button"
          class="take-over"
          title="Play the followed character (T)"
          aria-pressed={played}
          disabled={!focus.value?.present || scenario.value?.attached}
          onClick={toggleControl}
        >
          <Gamepad2 size={19} /> {played ? "Release" : "Take over"}
        </button>
      </fieldset>
    </div>
  );
}

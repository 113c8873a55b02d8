import { colourOf, moodBadge } from "../palette";

export function Rung({ name }: { name: string }) {
  return (
    <span class="rung" style={{ "--tone": colourOf(name) }}>
      {name}
    </span>
  );
}

export function Mood({ word }: { word: string }) {
  const badge = moodBadge(word);
  return (
    <span class="mood" style={{ color: badge?.colour }}>
      {badge && <badge.Icon size={14} />} {word}
    </span>
  );
}

/** The initial of an id, on its class's colour, as a map draws it. */
export function Token({ kind, id }: { kind: string; id: string }) {
  return (
    <span class="token" style={{ background: colourOf(kind) }} aria-hidden="true">
      {[...id][0]}
    </span>
  );
}

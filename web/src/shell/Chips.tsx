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

/** The initial of a class, on its colour, as the map draws it. */
export function Token({ kind }: { kind: string }) {
  return (
    <span class="token" style={{ background: colourOf(kind) }} aria-hidden="true">
      {[...kind][0]}
    </span>
  );
}

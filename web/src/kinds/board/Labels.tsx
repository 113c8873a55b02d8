import { Vector3 } from "three";
import type { Belief, WorldEvent } from "../../link/protocol";
import { moodBadge, sourceBadge } from "../../palette";
import type { Diorama } from "../../scene/Diorama";
import { Pin } from "../../scene/DioramaView";
import { hasModel } from "../../scene/models";
import { events, focus, status } from "../../state";
import type { BoardScene } from "./BoardScene";
import { cellNamed, type Piece, pieces, revision } from "./model";
import { camera, hovered, picked } from "./tools";

const MOST_NAMES = 12;
const MOST_BELIEFS = 10;
const MOST_SIGHTINGS = 4;
const MOST_NEWS = 4;
const FASTEST_READABLE = 8;
const BELIEF_IMPORTANCE: Record<string, number> = { seen: 1, remembered: 2 };

/** The nearest to the followed character that need a name: characters, and whatever has no model of its own. */
function worthNaming(): Piece[] {
  const me = pieces.get(focus.value?.id ?? "") ?? { x: 0, y: 0 };
  const distance = ({ x, y }: Piece) => Math.hypot(x - me.x, y - me.y);
  const pointed = ({ id, x, y }: Piece) => id === picked.value || (x === hovered.value?.x && y === hovered.value.y);
  const all = revision.value ? [...pieces.values()].filter(({ look }) => look.role !== "mark") : [];
  const characters = all.filter((piece) => piece.look.role === "agent" && distance(piece) < 30);
  const unshaped = all.filter(
    (piece) => piece.look.role !== "agent" && distance(piece) < 30 && !hasModel(piece.look.chain),
  );
  const nearest = (some: Piece[], most: number) =>
    some.sort((one, other) => distance(one) - distance(other)).slice(0, most);
  const crowded = characters.length > MOST_NAMES;
  return [
    ...new Set([
      ...nearest(characters, crowded ? MOST_NAMES / 2 : MOST_NAMES),
      ...nearest(unshaped, MOST_NAMES),
      ...all.filter(pointed),
    ]),
  ];
}

/** Footsteps, and crumbs turning up, are too common to spell out. */
function isNews({ sound, actor, target }: WorldEvent): boolean {
  return sound !== "footstep" && (target !== undefined || pieces.get(actor)?.look.role !== "thing");
}

/** The words over the stage: names and moods, the source of each belief, and what has just happened. */
export function Labels({ scene, diorama }: { scene: BoardScene; diorama: Diorama }) {
  const me = focus.value;
  const { speed = 0, playing } = status.value ?? {};
  const readable = !playing || (speed > 0 && speed <= FASTEST_READABLE);
  const news = readable ? (events.value?.all ?? []).filter(isNews) : [];
  const { sightings = [], others = [] } = Object.groupBy(me?.beliefs ?? [], ({ source }) =>
    source === "seen" ? "sightings" : "others",
  );
  const beliefs = [
    ...others,
    ...sightings.toSorted((one, other) => +other.wrong - +one.wrong).slice(0, MOST_SIGHTINGS),
  ];
  const over = (id: string) => () => {
    const figure = scene.crowd.figures.get(id);
    return figure && new Vector3(figure.x, figure.height + 0.1, figure.z);
  };
  const on =
    (place: string | undefined, height: number, south = 0) =>
    () => {
      const cell = cellNamed(place);
      return cell && new Vector3(cell.x, height, cell.y + south);
    };

  return (
    <div class="pins">
      {beliefs.slice(0, MOST_BELIEFS).map((belief) => (
        <Pin
          key={`${belief.subject} ${belief.source}`}
          diorama={diorama}
          at={on(belief.at, 0, 0.4)}
          below
          importance={BELIEF_IMPORTANCE[belief.source] ?? 4}
        >
          <BeliefTag belief={belief} />
        </Pin>
      ))}
      {worthNaming()
        .filter(({ id }) => camera.value !== "eyes" || id !== me?.id)
        .map((piece) => (
          <Pin key={piece.id} diorama={diorama} at={over(piece.id)} importance={piece.id === me?.id ? 6 : 3}>
            <NameTag piece={piece} followed={piece.id === me?.id} />
          </Pin>
        ))}
      {news.slice(0, MOST_NEWS).map((event) => (
        <Pin
          key={`${events.value?.tick} ${event.actor} ${event.type}`}
          diorama={diorama}
          at={on(event.at, 2)}
          importance={2}
        >
          <span class="news">{[event.sound ?? event.type, event.target].join(" ")}</span>
        </Pin>
      ))}
    </div>
  );
}

function NameTag({ piece: { id, look }, followed }: { piece: Piece; followed: boolean }) {
  const badge = moodBadge(look.mood ?? "");
  return (
    <span class={`name-tag ${followed ? "followed" : ""}`}>
      {badge && (
        <i style={{ background: badge.colour }}>
          <badge.Icon size={12} strokeWidth={2.6} />
        </i>
      )}
      {look.name ?? id}
      {!badge && look.mood && look.mood !== "calm" && <em>{look.mood}</em>}
    </span>
  );
}

function BeliefTag({ belief }: { belief: Belief }) {
  const { colour, Icon } = sourceBadge(belief.source);
  const plain = belief.source in BELIEF_IMPORTANCE && belief.identified;
  return (
    <span class={`belief-tag ${plain ? "plain" : ""}`} style={{ "--tone": colour }}>
      <Icon size={12} strokeWidth={2.6} />
      {plain ? belief.source : `${belief.source}: ${belief.subject}`}
      {belief.wrong && !plain && <b>wrong</b>}
    </span>
  );
}

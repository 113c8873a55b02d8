import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  ChevronsDown,
  ChevronsUp,
  Ear,
  LogIn,
  LogOut,
  Waves,
} from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Vector3 } from "three";
import type { Diorama } from "../../scene/Diorama";
import { DioramaView, Pin } from "../../scene/DioramaView";
import { isSmall, type Pose, TALL } from "./arrange";
import { Icon } from "./Icon";
import type { Cue, Picture, Thing } from "./picture";
import { RoomScene } from "./RoomScene";
import { themeOf, thresholdOf } from "./walls";
import "./picture.css";

const MOST_NAMES = 40;
const MOST_SPELT_OUT = 3;

const ARROWS = new Map(
  Object.entries({
    north: ArrowUp,
    east: ArrowRight,
    south: ArrowDown,
    west: ArrowLeft,
    northeast: ArrowUpRight,
    southeast: ArrowDownRight,
    southwest: ArrowDownLeft,
    northwest: ArrowUpLeft,
    up: ChevronsUp,
    down: ChevronsDown,
    in: LogIn,
    out: LogOut,
  }),
);

interface Props {
  picture: Picture;
  /** Changes when the room does, even in the dark. */
  place: string;
  /** The way that leads back to the room before. */
  entrance?: string;
  cues?: Cue[];
  pick(thing: Thing, event: MouseEvent): void;
  /** Without it the ways out are only shown. */
  go?(way: string): void;
}

/** A room and what is carried, drawn from its props alone. */
export function RoomPicture(props: Props) {
  const { picture, pick } = props;
  const { room, things, carried, exits } = picture;
  const setting = !room || room.states.includes("dark") ? "dark" : themeOf(room).outdoors ? "outdoors" : "indoors";
  return (
    <section class={`room-picture ${setting}`} aria-label="Picture">
      <DioramaView
        label="The room, in three dimensions. The text under it gives the same in words."
        build={(diorama) => new RoomScene(diorama)}
        fallback={
          <div class="stand-in">
            <p>This browser has no WebGL, so the room is only listed.</p>
            {things.map((thing) => (
              <Name key={thing.id} thing={thing} pick={pick} />
            ))}
            {exits.map((way) => (
              <Way key={way} way={way} {...props} />
            ))}
          </div>
        }
      >
        {(scene, diorama) => <Names scene={scene} diorama={diorama} {...props} />}
      </DioramaView>
      <h2>{room?.name ?? "darkness"}</h2>
      <ul class={carried.length > MOST_SPELT_OUT ? "carried many" : "carried"} aria-label="Carried">
        {carried.length === 0 && <li class="empty">Carrying nothing</li>}
        {carried.map((thing) => (
          <li key={thing.id}>
            <button
              type="button"
              class="glass"
              title={thing.name}
              data-thing={thing.id}
              onClick={(event) => pick(thing, event)}
            >
              <Icon thing={thing} />
              <span>
                {thing.name}
                <small>{noteOn(thing, carried)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function noteOn({ states, stance, base }: Thing, carried: Thing[]): string {
  const holder = carried.find(({ id }) => id === base);
  return [holder && `${stance} ${holder.name}`, ...states.filter((state) => ["worn", "lit"].includes(state))]
    .filter(Boolean)
    .join(", ");
}

function Names({ scene, diorama, ...props }: Props & { scene: RoomScene; diorama: Diorama }) {
  const { picture, place, entrance, pick } = props;
  const poses = useMemo(() => scene.show(picture, place, entrance), [scene, picture, place, entrance]);

  useLayoutEffect(() => {
    const under = (event: MouseEvent) => {
      const id = scene.hitBy(diorama.rayAt(event));
      return picture.things.find((thing) => thing.id === id);
    };
    diorama.canvas.onclick = (event) => {
      const thing = under(event);
      thing && pick(thing, event);
    };
    diorama.canvas.onpointermove = (event) => {
      diorama.canvas.style.cursor = under(event) ? "pointer" : "";
    };
  }, [scene, diorama, picture, pick]);

  // Furniture is named at its foot, which leaves its top clear, unless it is tall and may have something before it.
  const isNamedBelow = ({ thing, shape, at }: Pose) =>
    !thing.alive &&
    (thing.stance === "in" || (!isSmall(shape) && thing.stance !== "with" && at.y + shape.surface.y < TALL));
  const anchorOf = (pose: Pose) => () => {
    const { thing, shape, scale } = pose;
    const lift = isNamedBelow(pose)
      ? new Vector3(0, 0, Math.min(0.4, shape.size.z / 2))
      : new Vector3(0, thing.stance === "doorway" ? 0.8 : shape.size.y * scale + 0.04, 0);
    return scene.whereIs(thing.id)?.add(lift);
  };
  const named = poses.slice(1).toSorted((one, other) => +isSmall(one.shape) - +isSmall(other.shape));
  return (
    <div class="pins">
      {picture.exits.map((way) => (
        <Pin key={way} diorama={diorama} at={() => thresholdOf(way).sign} importance={3} live>
          <Way way={way} {...props} />
        </Pin>
      ))}
      {named.slice(0, MOST_NAMES).map((pose) => (
        <Pin
          key={pose.thing.id}
          diorama={diorama}
          at={anchorOf(pose)}
          below={isNamedBelow(pose)}
          importance={pose.thing.alive ? 2 : 1}
          live
        >
          <Name thing={pose.thing} pick={pick} makeshift={pose.shape.makeshift} />
        </Pin>
      ))}
    </div>
  );
}

function Name({ thing, pick, makeshift }: { thing: Thing; makeshift?: boolean } & Pick<Props, "pick">) {
  return (
    <button
      type="button"
      class={`thing ${thing.alive ? "alive" : ""}`}
      data-thing={thing.id}
      data-makeshift={makeshift || undefined}
      onClick={(event) => pick(thing, event)}
    >
      {thing.name}
    </button>
  );
}

function Way({ way, go, cues = [] }: { way: string } & Pick<Props, "go" | "cues">) {
  const Arrow = ARROWS.get(way) ?? ArrowUp;
  return (
    <button type="button" class="way" data-way={way} disabled={!go} onClick={() => go?.(way)}>
      <Arrow size={13} strokeWidth={3} /> {way}
      {cues
        .filter((cue) => cue.way === way)
        .map(({ sense }) => (
          <span key={sense} class="cue">
            {sense === "sound" ? <Ear size={12} /> : <Waves size={12} />} <span>{sense}</span>
          </span>
        ))}
    </button>
  );
}

/** What one of two runs shows, without the cost of a second stage. */
export function RoomSketch({ sketch: { room, things, carried } }: { sketch: Picture }) {
  const icons = (some: Thing[]) =>
    some.slice(0, 12).map((thing) => (
      <span key={thing.id}>
        <Icon thing={thing} />
        {thing.name}
      </span>
    ));
  return (
    <div class="room-sketch">
      <b>{room?.name ?? "darkness"}</b>
      {icons(things)}
      {carried.length > 0 && <b>carrying</b>}
      {icons(carried)}
    </div>
  );
}

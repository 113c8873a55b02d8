import { Check, History, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Chart } from "../kinds/rooms/picture";
import { RoomMap } from "../kinds/rooms/RoomMap";
import type { Span } from "../link/protocol";
import { useAnswer } from "../link/useAnswer";
import { Token } from "../shell/Chips";
import { Prose } from "../shell/Prose";
import { command, follow, followed, playing, reach, status } from "../state";
import { Grounds } from "./Reasons";

interface Happening {
  tick: number;
  type: string;
  actor: string;
  target?: string;
  at: string;
  details: Record<string, string[]>;
}

interface Part {
  part: string;
  sense: string;
  strength: number;
  skill: string;
  places: string[];
}

interface Observer {
  id: string;
  kind: string;
  at: string;
  got: string[];
  told: Span[];
}

interface Detail {
  event: Happening;
  parts: Part[];
  observers: Observer[];
  chart?: Chart;
}

interface Report {
  events: Happening[];
  more: number;
  chosen?: Detail;
  earlier?: number;
}

const VERBS = new Map(Object.entries({ sound: "hear", sight: "see", smell: "smell", touch: "feel" }));

function titleOf({ actor, type, target, at, details }: Happening): string {
  return [`${actor}:`, details.sound ?? type, details.way ?? target, `(${at})`].filter(Boolean).join(" ");
}

/** One event of the shown tick, as each character got it, and how far it carried. */
export function Senses() {
  const tick = status.value?.tick;
  const [choice, setChoice] = useState({ tick, index: 0 });
  const chosen = choice.tick === tick ? choice.index : 0;
  const { value: report, failure } = useAnswer<Report>("senses", { who: followed.value, chosen });
  if (!report) {
    return <p class="empty">{failure ?? "Listening…"}</p>;
  }
  const { events, more, earlier, chosen: detail } = report;
  return (
    <div class="senses">
      <div class="row">
        {events.length === 0 ? (
          <p class="empty">Nothing could be seen or heard in this tick.</p>
        ) : (
          <select
            aria-label="Event"
            value={chosen}
            onFocus={() => playing.value && command("pause")}
            onChange={(event) => setChoice({ tick, index: +event.currentTarget.value })}
          >
            {events.map((event, index) => (
              <option key={index} value={index}>
                {titleOf(event)}
              </option>
            ))}
            {more > 0 && <option disabled>and {more.toLocaleString("en")} further off</option>}
          </select>
        )}
        {earlier !== undefined && (
          <button
            type="button"
            title="The last tick before this in which something happened"
            onClick={() => command("seek", { tick: earlier })}
          >
            <History size={14} /> Tick {earlier}
          </button>
        )}
      </div>
      {events.length > 1 && (
        <p class="empty">One of {(events.length + more).toLocaleString("en")} events in this tick.</p>
      )}
      {detail && <Accounts key={JSON.stringify(detail.event)} detail={detail} />}
    </div>
  );
}

function Accounts({ detail: { event, parts, observers, chart } }: { detail: Detail }) {
  const [drawn, setDrawn] = useState(() => (parts.find(({ sense }) => sense === "sound") ?? parts[0])?.part);
  const [asked, setAsked] = useState<{ who: string; sense: string }>();
  const part = parts.find((each) => each.part === drawn);

  useEffect(() => {
    reach.value = part && { from: event.at, places: part.places };
    return () => {
      reach.value = undefined;
    };
  }, [part, event.at]);

  const markers = observers.map(({ id, kind, at }) => ({ id, kind, at, note: id }));
  return (
    <>
      <h3>How far it carried</h3>
      <div class="row wraps parts">
        {parts.map(({ part: name, sense, strength, skill }) => (
          <button key={name} type="button" aria-pressed={name === drawn} onClick={() => setDrawn(name)}>
            {name}
            <small>
              {[name !== sense && sense, strength, skill && `needs ${skill}`]
                .filter((word) => word !== false && word !== "")
                .join(" ")}
            </small>
          </button>
        ))}
      </div>
      {chart ? (
        <div class="earshot">
          <RoomMap chart={chart} label="Where it could be perceived" reached={part?.places} markers={markers} />
        </div>
      ) : (
        <p class="empty">
          The {part?.places.length} yellow cells on the stage, from {event.at}.
        </p>
      )}
      <h3>As each got it</h3>
      <ul class="observers" aria-label="Observers">
        {observers.map(({ id, kind, at, got, told }) => (
          <li key={id} data-observer={id}>
            <header>
              <Token kind={kind} id={id} />
              <button type="button" class="link" onClick={() => follow(id)}>
                {id}
              </button>
              <small>{id === event.actor ? `${at}, and did it` : at}</small>
            </header>
            {told.length > 0 && (
              <blockquote>
                <Prose spans={told} />
              </blockquote>
            )}
            <div class="row wraps">
              {(id === event.actor ? [] : parts).map(({ part: name, sense }) => {
                const has = got.includes(name);
                const question = `Why ${has ? "did" : "didn't"} ${id} ${VERBS.get(sense) ?? "sense"} the ${name}?`;
                const open = asked?.who === id && asked.sense === sense;
                return (
                  <button
                    key={name}
                    type="button"
                    class={has ? "got" : "missed"}
                    title={question}
                    aria-label={question}
                    aria-expanded={open}
                    onClick={() => setAsked(open ? undefined : { who: id, sense })}
                  >
                    {has ? <Check size={12} strokeWidth={3} /> : <X size={12} strokeWidth={3} />} {name}{" "}
                    <u>{has ? "why?" : "why not?"}</u>
                  </button>
                );
              })}
            </div>
            {asked?.who === id && (
              <Grounds
                question="why-sensed"
                about={{
                  ...event,
                  who: id,
                  sensing: VERBS.has(asked.sense) ? `${VERBS.get(asked.sense)}ing` : asked.sense,
                }}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

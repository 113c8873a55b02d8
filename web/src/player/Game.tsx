import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RoomPicture } from "../kinds/rooms/RoomPicture";
import { Prose } from "../shell/Prose";
import { Farewell } from "./Door";
import { entries, farewell, glance, play } from "./link";
import { Patch } from "./Patch";

const MOST_OFFERS = 8;

export function Game() {
  const seen = glance.value;
  const [picked, pick] = useState<string>();
  const thing = [...(seen?.picture?.things ?? []), ...(seen?.picture?.carried ?? [])].find(({ id }) => id === picked);
  const offers = (seen?.offers ?? []).filter(({ target, way }) =>
    thing ? target === thing.id : !way && (!target || seen?.patch),
  );
  const lines = [...new Set(offers.map(({ text }) => text))].slice(0, MOST_OFFERS);
  const go = (line: string) => {
    pick(undefined);
    play(line);
  };
  return (
    <main class="game">
      {seen?.picture ? (
        <RoomPicture
          picture={seen.picture}
          place={seen.place}
          pick={({ id }) => pick(id === picked ? undefined : id)}
          go={go}
        />
      ) : seen?.patch ? (
        <Patch rows={seen.patch.rows} carried={seen.carried} />
      ) : (
        <section />
      )}
      <section class="talk">
        <Log />
        {farewell.value !== undefined ? (
          <Farewell />
        ) : (
          <>
            <div class="offers row wraps">
              {[...lines, ...(thing ? [] : ["look", "who", "help"])].map((line) => (
                <button key={line} type="button" onClick={() => go(line)}>
                  {line}
                </button>
              ))}
            </div>
            <Prompt />
          </>
        )}
      </section>
    </main>
  );
}

/** It keeps to its end, unless the reader has scrolled back. */
function Log() {
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current || entries.value.at(-1)?.kind === "typed") {
      log.current?.scrollTo(0, log.current.scrollHeight);
    }
  });
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(() => atEnd.current && log.current?.scrollTo(0, log.current.scrollHeight));
    log.current && resizing.observe(log.current);
    return () => resizing.disconnect();
  }, []);
  return (
    <div
      ref={log}
      class={`log ${glance.value?.patch ? "on-board" : ""}`}
      role="log"
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < 60;
      }}
    >
      {entries.value.map(({ key, kind, spans }) => (
        <p key={key} class={kind}>
          <Prose spans={spans} />
        </p>
      ))}
    </div>
  );
}

function Prompt() {
  const field = useRef<HTMLInputElement>(null);
  const earlier = useRef({ lines: [] as string[], at: 0 }).current;
  useLayoutEffect(() => {
    // Typing comes here even after a click on the picture. A space may be meant for a button.
    const takeLetters = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
      /^\S$/u.test(key) && !ctrlKey && !metaKey && field.current?.focus();
    field.current?.focus();
    addEventListener("keydown", takeLetters);
    return () => removeEventListener("keydown", takeLetters);
  }, []);

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const line = field.current?.value.trim();
    if (field.current && line) {
      earlier.at = earlier.lines.push(line);
      field.current.value = "";
      play(line);
    }
  };
  const recall = (event: KeyboardEvent) => {
    const step = event.key === "ArrowUp" ? -1 : event.key === "ArrowDown" ? 1 : 0;
    if (step && field.current) {
      event.preventDefault();
      earlier.at = Math.min(earlier.lines.length, Math.max(0, earlier.at + step));
      field.current.value = earlier.lines[earlier.at] ?? "";
    }
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        ref={field}
        aria-label="Command"
        placeholder="say hello"
        maxLength={500}
        autocomplete="off"
        autocapitalize="off"
        onKeyDown={recall}
      />
      <button type="submit" class="primary">
        Send
      </button>
    </form>
  );
}

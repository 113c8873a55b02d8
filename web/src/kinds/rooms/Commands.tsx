import { CircleHelp, Footprints, Lightbulb, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../../link/useAnswer";
import { follow, say, status } from "../../state";
import { Icon } from "./Icon";
import { game, type Offer, offers, picked } from "./model";
import type { Thing } from "./picture";

const MOST_FOR_A_VERB = 24;

/** The offered commands, with the word that several share written once. */
export function Commands({ all }: { all: Offer[] }) {
  const texts = [...new Set(all.map(({ text }) => text))];
  const byVerb = [...Map.groupBy(texts, (text) => /^\S+( to\b)?/.exec(text)?.[0] ?? "")];
  return (
    <fieldset class="commands" aria-label="Commands">
      {byVerb.map(([verb, group]) => (
        <span key={verb}>
          {group[0] !== verb && <b>{verb}</b>}
          {group.slice(0, MOST_FOR_A_VERB).map((text) => (
            <button key={text} type="button" aria-label={text} onClick={() => say(text)}>
              {text.slice(verb.length + 1) || text}
            </button>
          ))}
          {group.length > MOST_FOR_A_VERB && <small>and {group.length - MOST_FOR_A_VERB} more</small>}
        </span>
      ))}
    </fieldset>
  );
}

/** All that can be done with a thing that was clicked. */
export function Menu({ thing, x, y }: { thing: Thing; x: number; y: number }) {
  const menu = useRef<HTMLDivElement>(null);
  const { value: listed } = useAnswer<Offer[]>("offers", offers.value ? { thing: thing.id } : null);
  const isListed = listed !== undefined;

  useLayoutEffect(() => menu.current?.showPopover(), []);
  useLayoutEffect(() => (menu.current?.querySelector("button") ?? menu.current)?.focus(), [isListed]);
  useLayoutEffect(() => {
    const { style, offsetWidth, offsetHeight } = menu.current as HTMLDivElement;
    style.left = `${Math.max(4, Math.min(x + 6, innerWidth - offsetWidth - 4))}px`;
    style.top = `${Math.max(4, Math.min(y + 6, innerHeight - offsetHeight - 4))}px`;
  });

  function onToggle({ newState }: ToggleEvent) {
    if (newState === "closed" && picked.value?.id === thing.id && picked.value.x === x) {
      picked.value = undefined;
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const items = [...(menu.current?.querySelectorAll("button") ?? [])];
    if (by) {
      event.preventDefault();
      items.at((items.indexOf(event.target as HTMLButtonElement) + by) % items.length)?.focus();
    }
  }

  const choose = (act: () => unknown) => () => {
    picked.value = undefined;
    act();
  };
  return (
    <div
      ref={menu}
      class="thing-menu"
      popover="auto"
      role="menu"
      tabIndex={-1}
      aria-label={thing.name}
      onToggle={onToggle}
      onKeyDown={onKeyDown}
    >
      <header>
        <Icon thing={thing} /> <b>{thing.name}</b>
      </header>
      {listed?.map(({ text }) => (
        <button key={text} type="button" role="menuitem" onClick={choose(() => say(text))}>
          {text}
        </button>
      ))}
      {thing.alive && (
        <button type="button" role="menuitem" class="aside" onClick={choose(() => follow(thing.id))}>
          <Footprints size={14} /> See through their eyes
        </button>
      )}
    </div>
  );
}

/** Stands over the chat's field. */
export function GameTools() {
  const { player, language, languages = {} } = game.value ?? {};
  return !player ? null : (
    <div class="game-tools">
      <button type="button" class="quiet" disabled={status.value?.tick === 0} onClick={() => say("undo")}>
        <Undo2 size={14} /> Undo
      </button>
      <button type="button" class="quiet" onClick={() => say("hint")}>
        <Lightbulb size={14} /> Hint
      </button>
      <button type="button" class="quiet" onClick={() => say("help")}>
        <CircleHelp size={14} /> Verbs
      </button>
      <select aria-label="Language" value={language} onChange={(event) => say(`language ${event.currentTarget.value}`)}>
        {Object.entries(languages).map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

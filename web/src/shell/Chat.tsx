import { SendHorizontal } from "lucide-preact";
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../link/socket";
import { askAbout, chat, complain, examples, scenario, words } from "../state";
import { Prose } from "./Prose";
import { useShortcuts } from "./shortcuts";

const MOST_COMPLETIONS = 6;
const MOST_REMEMBERED = 100;
const TYPED = "motive-typed";

function typedBefore(): string[] {
  return JSON.parse(sessionStorage.getItem(TYPED) ?? "[]");
}

/** The ways in which the last word of a line could end. */
function completionsOf(line: string): string[] {
  const [, start = "", word = ""] = /^(.*?)([^\s@]*)$/.exec(line) ?? [];
  const begun = word.toLowerCase();
  const all = begun || start.endsWith("@") ? (words.value ?? []) : [];
  const longer = all.includes(begun) ? [] : all.filter((known) => known.startsWith(begun));
  return longer.slice(0, MOST_COMPLETIONS).map((known) => `${start}${known} `);
}

/** `Tools` stands in place of the examples. */
export function Chat({
  Tools,
  prompt = "Say something, or click an example",
}: {
  Tools?: ComponentType;
  prompt?: string;
}) {
  const [line, setLine] = useState("");
  const [back, setBack] = useState(0);
  const [choice, setChoice] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const lines = chat.value;
  const completions = back || choice < 0 ? [] : completionsOf(line);

  useShortcuts([{ keys: ["/"], label: "Type in the chat", run: () => field.current?.focus() }]);
  useLayoutEffect(() => {
    // The log is laid out from the bottom, so that it keeps to its last line as it is resized.
    log.current?.scrollTo(0, lines?.length ? 0 : -log.current.scrollHeight);
  }, [lines]);

  function type(text: string, stepsBack = 0) {
    setLine(text);
    setBack(stepsBack);
    setChoice(0);
    field.current?.focus();
  }

  function send(text: string) {
    const kept = [...typedBefore().filter((old) => old !== text), text].slice(-MOST_REMEMBERED);
    sessionStorage.setItem(TYPED, JSON.stringify(kept));
    ask("say", { line: text }).catch((failure) => {
      complain(failure);
      setLine((since) => since || text);
    });
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    const text = field.current?.value.trim();
    if (text) {
      send(text);
      type("");
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Tab" && !event.shiftKey && completions[choice]) {
      type(completions[choice]);
    } else if (by && completions.length) {
      setChoice((choice + by + completions.length) % completions.length);
    } else if (by) {
      const stepsBack = Math.max(0, Math.min(typedBefore().length, back - by));
      type(stepsBack ? (typedBefore().at(-stepsBack) ?? "") : "", stepsBack);
    } else if (event.key === "Escape") {
      completions.length ? setChoice(-1) : field.current?.blur();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <section class="chat glass" aria-label="Chat">
      <div class="log" ref={log}>
        <div role="log">
          <p class="opening">{scenario.value?.opening}</p>
          {lines?.map((said) => (
            <p key={said.number} class={said.accepted ? "" : "refused"}>
              {said.explicable && (
                <button type="button" class="link" aria-label={`Why: ${said.typed}`} onClick={() => askAbout(said)}>
                  {said.accepted ? "why" : "why not"}
                </button>
              )}
              {said.typed && <b title={`After tick ${said.tick}`}>{said.typed}</b>}
              {said.accepted ? "" : "✗ "}
              <Prose spans={said.answer} />
            </p>
          ))}
        </div>
      </div>
      {Tools ? (
        <Tools />
      ) : (
        <div class="examples">
          {examples.value?.map((example) => (
            <button key={example} type="button" onClick={() => send(example)}>
              {example}
            </button>
          ))}
        </div>
      )}
      <form onSubmit={onSubmit}>
        {completions.length > 0 && (
          <div class="completions" id="completions" role="listbox">
            {completions.map((whole, at) => (
              <button
                key={whole}
                id={`completion-${at}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={at === choice}
                onClick={() => type(whole)}
              >
                {whole} {at === choice && <kbd>Tab</kbd>}
              </button>
            ))}
          </div>
        )}
        <input
          ref={field}
          value={line}
          role="combobox"
          aria-label="Say something"
          aria-controls="completions"
          aria-expanded={completions.length > 0}
          aria-activedescendant={completions.length ? `completion-${choice}` : undefined}
          placeholder={prompt}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" aria-label="Send">
          <SendHorizontal size={16} />
        </button>
      </form>
    </section>
  );
}

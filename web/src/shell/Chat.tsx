import { SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../link/socket";
import { chat, complain, examples, scenario, words } from "../state";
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

export function Chat() {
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
          {lines?.map(({ number, tick, typed, answer, accepted }) => (
            <p key={number} class={accepted ? "" : "refused"}>
              {typed && <b title={`After tick ${tick}`}>{typed}</b>}
              {accepted ? "" : "✗ "}
              {answer}
            </p>
          ))}
        </div>
      </div>
      <div class="examples">
        {examples.value?.map((example) => (
          <button key={example} type="button" onClick={() => send(example)}>
            {example}
          </button>
        ))}
      </div>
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
          placeholder="Say something, or click an example"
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

import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { kinds } from "../kinds";
import { ask } from "../link/socket";
import { useAnswer } from "../link/useAnswer";
import { baseName, notice, scenario, status } from "../state";
import { allShortcuts } from "./shortcuts";

const KEY_NAMES = new Map(
  Object.entries({
    " ": "space",
    ArrowUp: "↑",
    ArrowRight: "→",
    ArrowDown: "↓",
    ArrowLeft: "←",
    PageUp: "PgUp",
    PageDown: "PgDn",
  }),
);

interface Closable {
  close(): void;
}

function Dialog({ title, close, children }: Closable & { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={close}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          <X size={17} />
        </button>
      </header>
      {children}
    </dialog>
  );
}

export function Help({ close }: Closable) {
  const Tour = kinds[scenario.value?.kind ?? ""]?.Tour;
  const listed = allShortcuts().filter(({ label }) => label);
  return (
    <Dialog title="How to play" close={close}>
      {Tour && <Tour />}
      <dl class="keys">
        {listed
          .toSorted((one, other) => (one.label ?? "").localeCompare(other.label ?? ""))
          .map(({ keys: [key], label }) => (
            <div key={label}>
              <dt>
                <kbd>{KEY_NAMES.get(key ?? "") ?? key}</kbd>
              </dt>
              <dd>{label}</dd>
            </div>
          ))}
      </dl>
    </Dialog>
  );
}

export function Recordings({ close }: Closable) {
  const { value: saved } = useAnswer<string[]>("recordings");
  const [name, setName] = useState(
    `${baseName(scenario.value?.name ?? "").replace(/\.\w+$/, "")}-${status.value?.last}`,
  );
  const [failure, setFailure] = useState("");
  const [trust, setTrust] = useState(false);
  const file = `${name.trim().replace(/\.motive$/, "")}.motive`;
  const replaces = saved?.includes(file) ?? false;

  function attempt(what: string, details: object) {
    ask<string>(what, details).then(
      (text) => {
        notice.value = text ? { text, bad: false } : null;
        close();
      },
      (refusal: Error) => setFailure(refusal.message),
    );
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    attempt("record", { name: file, force: replaces });
  }

  return (
    <Dialog title="Recordings" close={close}>
      <p>
        A recording holds the whole run, with every line of chat and every edit. These are in{" "}
        <code>{scenario.value?.folder}</code>
      </p>
      <form class="row wraps" onSubmit={onSubmit}>
        <input aria-label="Name" value={name} required onInput={(event) => setName(event.currentTarget.value)} />
        .motive
        <button type="submit" class="primary">
          {replaces ? "Replace" : "Save"}
        </button>
        <button
          type="button"
          title="The state before this tick, and what happened in it, for “motive test”"
          onClick={() => attempt("record", { name: file.replace(/motive$/, "scenario") })}
        >
          Save this tick as a test
        </button>
      </form>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      <ul class="recordings">
        {saved?.length === 0 && <li class="empty">There are none yet.</li>}
        {saved?.map((other) => (
          <li key={other} class="row">
            <code>{other}</code>
            <button type="button" aria-label={`Open ${other}`} onClick={() => attempt("open", { name: other, trust })}>
              Open
            </button>
          </li>
        ))}
      </ul>
      <label class="row" hidden={!saved?.length}>
        <input type="checkbox" checked={trust} onChange={() => setTrust(!trust)} />
        Trust what I open, as --trust does. A recording with edited rules needs this, since rules are code.
      </label>
    </Dialog>
  );
}

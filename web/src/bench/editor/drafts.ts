import { effect, signal } from "@preact/signals";
import type { SourceFile } from "../../link/protocol";
import { files, scenario } from "../../state";

/** Text that has been typed and is not yet on disk. The browser keeps it, so that a reload loses nothing. */
export interface Draft {
  text: string;
  /** The text in force that it began from, or became. */
  base: string;
  /** The opening of the world in which it was last typed or applied. */
  opened: string;
}

const drafts = signal(new Map<string, Draft>());

function keyOf(name: string): string {
  return `motive-draft ${scenario.peek()?.folder} ${name}`;
}

/** A tab's own storage comes first, so two tabs keep their own drafts. The shared one outlasts the tab. */
const STORES = [sessionStorage, localStorage];

export function keepDraft(name: string, draft: Omit<Draft, "opened"> | undefined): void {
  const next = new Map(drafts.peek());
  const dropped = JSON.stringify(next.get(name));
  const kept = draft && { ...draft, opened: scenario.peek()?.opened ?? "" };
  kept ? next.set(name, kept) : next.delete(name);
  drafts.value = next;
  for (const store of STORES) {
    if (kept) {
      store.setItem(keyOf(name), JSON.stringify(kept));
    } else if (store.getItem(keyOf(name)) === dropped) {
      store.removeItem(keyOf(name));
    }
  }
}

/** The draft of a file, if it differs from what is in force. */
export function unapplied(file: SourceFile): Draft | undefined {
  const draft = drafts.value.get(file.name);
  return draft && draft.text !== file.text && draft.text !== draft.base ? draft : undefined;
}

/** Brings each draft up to date with its file. */
effect(() => {
  for (const { name, text, saved } of files.value ?? []) {
    const stored = STORES.map((store) => store.getItem(keyOf(name))).find(Boolean);
    const draft: Draft | undefined = drafts.peek().get(name) ?? (stored ? JSON.parse(stored) : undefined);
    if (!draft || text === undefined) {
      continue;
    }
    drafts.peek().set(name, draft);
    if (draft.text === text) {
      keepDraft(name, saved === undefined ? undefined : { text, base: text });
    } else if (draft.text !== draft.base) {
      keepDraft(name, draft);
    } else {
      // It was applied, and is no longer in force: undone in another tab, or lost with a server that has stopped.
      keepDraft(name, draft.opened === scenario.peek()?.opened ? undefined : { text: draft.text, base: text });
    }
  }
});

import { useLayoutEffect } from "preact/hooks";

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, with letters in lower case. */
  keys: string[];
  /** Lists it in the help. */
  label?: string;
  run(): unknown;
}

const groups = new Set<Shortcut[]>();

/** Keys that work anywhere but in a field, for as long as the component is shown. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  useLayoutEffect(() => {
    groups.add(shortcuts);
    return () => void groups.delete(shortcuts);
  }, [shortcuts]);
}

export function allShortcuts(): Shortcut[] {
  return [...groups].flat();
}

/** Whether the focused element has its own use for a key. */
function isSpokenFor({ key, target }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  return (
    within("dialog, [role=menu], select, textarea, [contenteditable], input:not([type=range])") ||
    (key === " " && within("button:focus-visible, summary")) ||
    (key.startsWith("Arrow") && within("[role=tablist], input"))
  );
}

// What has been clicked lets go of the keys, or a button would take the space bar and a menu every letter.
addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target instanceof Element) {
    target.closest("button")?.blur();
  }
});

let usesPointer = false;
addEventListener("pointerdown", () => (usesPointer = true));
addEventListener("change", ({ target }) => usesPointer && target instanceof HTMLSelectElement && target.blur());

addEventListener("keydown", (event) => {
  usesPointer = false;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = allShortcuts().find(({ keys }) => keys.includes(key));
  if (shortcut && !event.ctrlKey && !event.metaKey && !event.altKey && !isSpokenFor(event)) {
    event.preventDefault();
    shortcut.run();
  }
});

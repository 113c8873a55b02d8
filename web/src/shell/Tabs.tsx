import type { LucideIcon } from "lucide-preact";

interface Props<T> {
  label: string;
  tabs: readonly { name: T; label: string; Icon: LucideIcon }[];
  chosen: T | null;
  choose(name: T): void;
}

export function Tabs<T extends string>({ label, tabs, chosen, choose }: Props<T>) {
  function onKeyDown({ key, target }: KeyboardEvent) {
    const tab = target as HTMLElement;
    const next =
      key === "ArrowRight" ? tab.nextElementSibling : key === "ArrowLeft" ? tab.previousElementSibling : null;
    (next as HTMLElement | null)?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ name, label, Icon }) => (
        <button key={name} type="button" role="tab" aria-selected={name === chosen} onClick={() => choose(name)}>
          <Icon size={15} /> {label}
        </button>
      ))}
    </div>
  );
}

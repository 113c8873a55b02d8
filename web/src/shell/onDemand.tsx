import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

const SPARE_MOMENT_MILLIS = 3000;

/**
 * A component whose library the first frame has no need of. It is fetched when it is first shown, or else a little
 * later, so that it is there even if the server has since stopped.
 */
export function onDemand<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  const loaded = signal<ComponentType<P> | "failed">();
  const fetch = () =>
    load().then(
      (component) => (loaded.value = component),
      () => (loaded.value = "failed"),
    );
  setTimeout(fetch, SPARE_MOMENT_MILLIS);
  return (props) => {
    const Loaded = loaded.value;
    if (!Loaded) {
      fetch();
      return null;
    }
    return Loaded === "failed" ? (
      <p class="empty">This could not be loaded. Reload the page.</p>
    ) : (
      <Loaded {...props} />
    );
  };
}

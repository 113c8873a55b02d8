import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { connected, mayChange } from "../link/socket";
import { askWhy, follow, notice, scenario, showSource, status } from "../state";

const GOOD_NEWS_MILLIS = 6000;

export function Notices() {
  const news = notice.value;
  const { halt, culprit } = status.value ?? {};
  useEffect(() => {
    const timer = news && !news.bad ? setTimeout(() => (notice.value = null), GOOD_NEWS_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);

  return (
    <div class="notices" role="status">
      {!connected.value && (
        <p class="bad">{scenario.value ? "The connection was lost. Trying again…" : "Connecting…"}</p>
      )}
      {!mayChange.value && <p>You can only watch. To change anything, open the address that “motive serve” printed.</p>}
      {halt && (
        <p class={halt.isError ? "bad" : ""}>
          Paused: {halt.message}. {halt.advice}
          {culprit && (
            <button type="button" onClick={() => follow(culprit).then(() => askWhy())}>
              Ask {culprit} why
            </button>
          )}
          {halt.origin.line > 0 && (
            <button type="button" onClick={() => showSource(halt.origin)}>
              Show the rule
            </button>
          )}
        </p>
      )}
      {news && (
        <p class={news.bad ? "bad" : ""}>
          {news.text}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => (notice.value = null)}>
            <X size={15} />
          </button>
        </p>
      )}
    </div>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import { status } from "../state";
import { ask, connected } from "./socket";

const PAUSE_MILLIS = 200;

export interface Answer<T> {
  value?: T;
  failure?: string;
}

/** The answer to a question, asked again as the world changes. Only one is ever on its way, so a panel cannot flood the server. */
export function useAnswer<T>(what: string, details: object | null = {}): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const asking = useRef({ busy: false, shown: true, next: null as (() => Promise<T>) | null }).current;
  const question = JSON.stringify(details);
  const version = connected.value ? status.value?.version : undefined;

  useEffect(() => {
    if (version === undefined || question === "null") {
      return;
    }
    asking.next = () => ask<T>(what, JSON.parse(question));
    if (!asking.busy) {
      askUntilCurrent();
    }
    asking.shown = true;
    return () => {
      asking.shown = false;
    };

    async function askUntilCurrent() {
      asking.busy = true;
      for (let next = asking.next; next; next = asking.next) {
        asking.next = null;
        const again = next;
        await next().then(
          (value) => {
            setAnswer({ value });
            // The server gives a long job a spell at a time, and goes on with it when asked again.
            asking.next ??= (value as { partial?: boolean } | undefined)?.partial && asking.shown ? again : null;
          },
          (failure: Error) => setAnswer({ failure: failure.message }),
        );
        await new Promise((resume) => setTimeout(resume, status.peek()?.playing ? PAUSE_MILLIS : 0));
      }
      asking.busy = false;
    }
  }, [what, question, version, asking]);

  return answer;
}

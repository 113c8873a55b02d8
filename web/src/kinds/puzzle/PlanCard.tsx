import { Check, ChevronRight } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Reasons, Source } from "../../bench/Reasons";
import { describe } from "../../link/socket";
import { followed, say } from "../../state";
import { type Answer, counted, type Move, progress, type Search, search, underWay } from "./model";

/** The whole plan, or why there is none. */
export function PlanCard() {
  const latest = search.value;
  if (!latest) {
    return null;
  }
  const { answer } = latest;
  return (
    <section class="plan-card" aria-label="The plan">
      {answer?.plan ? (
        <Plan moves={answer.plan} tick={latest.tick} />
      ) : answer ? (
        <NoPlan answer={answer} />
      ) : (
        <Unfinished search={latest} />
      )}
      {answer && answer.constraints.length > 0 && (
        <>
          <h3>Constraints</h3>
          <div class="constraints">
            {answer.constraints.map((constraint) => (
              <details key={constraint.text}>
                <summary>{constraint.text}</summary>
                <Source reason={constraint} />
                <Reasons all={constraint.because ?? []} />
              </details>
            ))}
          </div>
        </>
      )}
    </section>
  );
}

function Plan({ moves, tick }: { moves: Move[]; tick: number }) {
  // A move is ticked off when the stage has shown it, so that the two never disagree.
  const done = Math.max(0, (progress.value?.done ?? 0) - underWay.value);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = list.current?.children[Math.min(done, moves.length - 1)] as HTMLElement | undefined;
    list.current?.scrollTo(0, (row?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [done, moves]);
  const solved = done === moves.length;
  return (
    <>
      <header aria-live="polite" class={solved ? "solved" : ""}>
        <h2>{solved ? "Solved" : `A shortest plan: ${counted(moves.length, "move")}`}</h2>
        <small>
          {[solved && done > 0 && `in ${counted(done, "move")}`, tick > 0 && `from tick ${tick}`]
            .filter(Boolean)
            .join(" ")}
        </small>
      </header>
      <ol ref={list} aria-label="Moves of the plan">
        {moves.map(({ text, who }, at) => (
          <li
            key={`${at} ${text}`}
            class={`${at < done ? "taken" : ""} ${who.includes(followed.value ?? "") ? "mine" : ""}`}
            aria-current={at === done ? "step" : undefined}
          >
            <b>{at + 1}</b>
            <span>{text}</span>
            {at < done && <Check size={14} aria-label="taken" />}
            {at === done && <ChevronRight size={14} />}
          </li>
        ))}
      </ol>
    </>
  );
}

function NoPlan({ answer: { outcome, reason = "", causes = [], remedies = [] } }: { answer: Answer }) {
  const [first = ""] = reason.replace("There is no plan: ", "").split(/(?<=\.) (?=[A-Z])/);
  if (outcome === "limit") {
    return (
      <>
        <header aria-live="polite" class="unsure">
          <h2>No answer within the limit</h2>
        </header>
        <p>{reason}</p>
      </>
    );
  }
  return (
    <>
      <header aria-live="polite" class="stuck">
        <h2>There is no plan</h2>
      </header>
      <p class="verdict">{first}</p>
      {causes.length > 0 && <h3>What makes it so</h3>}
      <ul class="causes" aria-label="Causes">
        {causes.map((cause) => (
          <li key={cause}>{cause}</li>
        ))}
      </ul>
      {remedies.length > 0 && (
        <h3>{reason.includes("The smallest") ? "The smallest change" : "A change"} that allows one</h3>
      )}
      <ul class="remedies" aria-label="Remedies">
        {remedies.map(({ change, moves, chat }) => (
          <li key={change}>
            <button type="button" title={chat} onClick={() => say(chat)}>
              <span>{change}</span> <small>{counted(moves, "move")}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Unfinished({ search: { status, problems } }: { search: Search }) {
  const states = counted(progress.value?.searched ?? 0, "state");
  if (status === "FAILED") {
    return (
      <>
        <header aria-live="polite" class="stuck">
          <h2>It cannot be searched</h2>
        </header>
        <p class="problem">{problems.map(describe).join("\n")}</p>
      </>
    );
  }
  const stopped = status === "STOPPED";
  const heading = {
    SEARCHING: "Searching…",
    DIAGNOSING: "No plan. Asking why…",
    STOPPED: "Search stopped",
    DONE: "",
  };
  return (
    <header aria-live="polite" class="unsure">
      <h2>{heading[status]}</h2>
      <small>{states}</small>
      <button type="button" onClick={() => say(stopped ? "search again" : "stop searching")}>
        {stopped ? "Search again" : "Stop"}
      </button>
    </header>
  );
}

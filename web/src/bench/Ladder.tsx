import { ArrowDown, Check, FileCode2, X } from "lucide-preact";
import { useAnswer } from "../link/useAnswer";
import { Rung } from "../shell/Chips";
import { askWhy, focus, playing, showSource, status, unfolded } from "../state";
import { Portrait } from "./Mind";

type Verdict = "chosen" | "outranked" | "unmatched";

interface Standing {
  rung: string;
  rank: number;
  rule: string;
  verdict: Verdict;
}

interface Reason {
  text: string;
  file?: string;
  line?: number;
  condition?: string;
  because?: Reason[];
}

interface Account extends Standing {
  file: string;
  line: number;
  condition?: string;
  summary: string;
  because: Reason[];
}

interface Explanation {
  agent: string;
  tick: number;
  whyNot: Account[];
}

const VERDICTS = { chosen: Check, outranked: ArrowDown, unmatched: X };
const DEPTH_UNFOLDED = 2;

function bestOf(rules: Standing[]): Verdict {
  return (Object.keys(VERDICTS) as Verdict[]).find((best) => rules.some(({ verdict }) => verdict === best)) as Verdict;
}

/** Every rung of the followed character, the highest first, with what became of it in this tick. */
export function Ladder() {
  const me = focus.value;
  const { value: standings, failure } = useAnswer<Standing[]>("ladder", me ? { who: me.id } : null);

  if (!me) {
    return <p class="empty">There is nobody to follow.</p>;
  }
  const rungs = new Map<string, Standing[]>();
  for (const standing of standings ?? []) {
    const key = `${standing.rank} ${standing.rung}`;
    rungs.set(key, [...(rungs.get(key) ?? []), standing]);
  }

  return (
    <div class="ladder">
      <Portrait me={me} />
      <p class="empty">
        {failure ??
          (standings?.length === 0
            ? "It made no decision in this tick."
            : "The highest match wins. Click a rung to ask why.")}
      </p>
      <ol aria-label="Rungs">
        {[...rungs].map(([key, rules]) => {
          const { rank, rung } = rules[0] as Standing;
          const verdict = bestOf(rules);
          const open = unfolded.value === key || (unfolded.value === "chosen" && verdict === "chosen");
          const Icon = VERDICTS[verdict];
          return (
            <li key={key} class={verdict} data-rung={rung}>
              <button type="button" aria-expanded={open} onClick={() => askWhy(open ? "" : key)}>
                <small>{rank}</small>
                <Rung name={rung} />
                <span class="verdict">
                  {verdict} <Icon size={14} strokeWidth={3} />
                </span>
              </button>
              {open && <Why who={me.id} rung={rung} rank={rank} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Why({ who, rung, rank }: { who: string; rung: string; rank: number }) {
  const { value: why, failure } = useAnswer<Explanation>("why", playing.value ? null : { who, rule: rung });
  if (!why || why.tick !== status.value?.tick || why.agent !== who) {
    return <p class="why empty">{failure ?? (playing.value ? "Pause to see why." : "Asking…")}</p>;
  }
  const order = Object.keys(VERDICTS);
  const accounts = why.whyNot
    .filter((account) => account.rung === rung && account.rank === rank)
    .sort((one, other) => order.indexOf(one.verdict) - order.indexOf(other.verdict));
  return (
    <div class="why">
      {accounts.map(({ rule, verdict, file, line, condition, summary, because }) => (
        <section key={rule} aria-label={rule}>
          <button
            type="button"
            class="rule"
            title={`Open ${file} at line ${line}`}
            onClick={() => showSource({ file, line }, condition)}
          >
            <FileCode2 size={14} /> <b>{rule}</b> <small>{verdict}</small>
          </button>
          {summary && summary !== because[0]?.text && <p class="summary">{summary}</p>}
          <Reasons all={because} depth={verdict === "chosen" ? 0 : DEPTH_UNFOLDED} />
        </section>
      ))}
    </div>
  );
}

function Reasons({ all, depth }: { all: Reason[]; depth: number }) {
  return (
    <ul class="reasons">
      {all.map((reason) => (
        <li key={reason.text}>
          {reason.because?.length ? (
            <details open={depth < DEPTH_UNFOLDED}>
              <summary>
                <Cause reason={reason} />
              </summary>
              <Reasons all={reason.because} depth={depth + 1} />
            </details>
          ) : (
            <Cause reason={reason} />
          )}
        </li>
      ))}
    </ul>
  );
}

function Cause({ reason: { text, file, line = 1, condition } }: { reason: Reason }) {
  return (
    <>
      {text}{" "}
      {file && (
        <button type="button" class="link" onClick={() => showSource({ file, line }, condition)}>
          {file.replace(/.*\//, "")}:{line}
        </button>
      )}
    </>
  );
}

import { ArrowDown, Check, FileCode2, X } from "lucide-preact";
import { useAnswer } from "../link/useAnswer";
import { Rung } from "../shell/Chips";
import { askWhy, chat, focus, playing, questioned, showSource, status, unfolded } from "../state";
import { Portrait } from "./Mind";
import { DEPTH_UNFOLDED, Grounds, type Reason, Reasons } from "./Reasons";

type Verdict = "chosen" | "outranked" | "unmatched";

interface Standing {
  rung: string;
  rank: number;
  rule: string;
  verdict: Verdict;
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

function bestOf(rules: Standing[]): Verdict {
  return (Object.keys(VERDICTS) as Verdict[]).find((best) => rules.some(({ verdict }) => verdict === best)) as Verdict;
}

/** Every rung of a character, the highest first, with what became of it in this tick. */
export function useRungs(who: string | undefined) {
  const { value: standings, failure } = useAnswer<Standing[]>("ladder", who ? { who } : null);
  const rungs = [...Map.groupBy(standings ?? [], ({ rank, rung }) => `${rank} ${rung}`)].map(([key, rules]) => ({
    ...(rules[0] as Standing),
    key,
    verdict: bestOf(rules),
  }));
  return { rungs, failure, idle: standings?.length === 0 };
}

export function Ladder() {
  const me = focus.value;
  const { rungs, failure, idle } = useRungs(me?.id);

  if (!me) {
    return <p class="empty">There is nobody to follow.</p>;
  }

  return (
    <div class="ladder">
      <CommandWhy />
      <Portrait me={me} />
      <p class="empty">
        {failure ?? (idle ? "It made no decision in this tick." : "The highest match wins. Click a rung to ask why.")}
      </p>
      <ol aria-label="Rungs">
        {rungs.map(({ key, rank, rung, verdict }) => {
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

/** The rules that refused or carried out a line of the chat. */
function CommandWhy() {
  const line = chat.value?.find(
    ({ number, typed }) => number === questioned.value?.number && typed === questioned.value.typed,
  );
  return !line ? null : (
    <section class="command-why" aria-label="Why">
      <header>
        <b>
          Why “{line.typed}” {line.accepted ? "worked" : "was refused"}
        </b>
        <button type="button" class="quiet" aria-label="Dismiss" onClick={() => (questioned.value = undefined)}>
          <X size={15} />
        </button>
      </header>
      <Grounds key={line.number} question="why-typed" about={{ line: line.number }} />
    </section>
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

import { type Society as Facts, keyOf, picked, type Rumour, STANDINGS, society, traced } from "../link/society";
import { useAnswer } from "../link/useAnswer";
import { colourOf } from "../palette";
import { follow, status } from "../state";
import { Plot } from "./Plots";
import "../styles/society.css";

const MOST_NAMED = 12;

/** The followed character's teams and followers, the rumours that are about, and whom it trusts. */
export function Society({ who }: { who: string }) {
  const facts = society.value;
  if (!facts) {
    return null;
  }
  const followers = facts.ties.filter(({ leader }) => leader === who);
  const opinions = Object.entries(facts.trust).sort(([, one], [, other]) => Math.abs(other) - Math.abs(one));
  return (
    <div class="society">
      {facts.teams.length > 0 && <Teams who={who} facts={facts} />}
      {followers.length > 0 && (
        <section aria-label="Followers">
          <h3>Leads</h3>
          <p class="names">
            {followers.slice(0, MOST_NAMED).map(({ member, loyalty, obeyed }) => (
              <span key={member} class={obeyed ? "obeying" : ""} title={obeyed ? "It obeyed in this tick" : undefined}>
                <Name id={member} /> {percent(loyalty)}
              </span>
            ))}
            {followers.length > MOST_NAMED && <small>and more</small>}
          </p>
        </section>
      )}
      {facts.rumours.length > 0 && (
        <section aria-label="Rumours">
          <h3>Rumours</h3>
          {facts.rumours.map((rumour) => (
            <RumourPath key={keyOf(rumour)} rumour={rumour} who={who} />
          ))}
        </section>
      )}
      {opinions.length > 0 && (
        <section aria-label="Trust">
          <h3>Trusts</h3>
          <p class="names">
            {opinions.slice(0, MOST_NAMED).map(([teller, trust]) => (
              <span key={teller}>
                {teller} <b class={trust < 0 ? "less" : "more"}>{`${trust > 0 ? "+" : ""}${+trust.toFixed(2)}`}</b>
              </span>
            ))}
          </p>
        </section>
      )}
    </div>
  );
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function Name({ id }: { id: string }) {
  return (
    <button type="button" class="name" title={`Follow ${id}`} onClick={() => follow(id)}>
      {id}
    </button>
  );
}

function Teams({ who, facts: { teams, tests } }: { who: string; facts: Facts }) {
  const { value: record } = useAnswer<{ ticks: number[]; percentages: Record<string, number[]> }>("loyalties", { who });
  return (
    <section aria-label="Teams">
      <h3>Loyal to</h3>
      <ul class="loyalties">
        {teams.map(({ leader, loyalty, goal }) => (
          <li key={leader} style={{ "--tone": colourOf(leader), "--share": loyalty }}>
            <b>{leader}</b> <span>{goal}</span> <b>{percent(loyalty)}</b>
          </li>
        ))}
      </ul>
      <ol class="rolls" aria-label="Rolls">
        {tests.map(({ leaders, roll, odds }) => (
          <li key={leaders[0]} class={roll < odds ? "passed" : ""}>
            {leaders.join(" + ")} {roll.toFixed(2)} {roll < odds ? "<" : "≥"} {odds.toFixed(2)}
          </li>
        ))}
      </ol>
      {record && record.ticks.length > 1 && (
        <Plot title="Loyalties over time" ticks={record.ticks} series={record.percentages} unit="%" />
      )}
    </section>
  );
}

function RumourPath({ rumour, who }: { rumour: Rumour; who: string }) {
  const isTraced = rumour === traced.value;
  const listenersOf = (teller: string, above: string[]) => {
    // Holders can disagree about who told whom, so a path may come back on itself.
    const told = rumour.path.filter((telling) => telling.teller === teller && !above.includes(telling.listener));
    return (
      told.length > 0 && (
        <ul>
          {told.map(({ listener, standing }) => (
            <li key={listener} style={{ "--tone": STANDINGS[standing].colour }} class={listener === who ? "me" : ""}>
              <Name id={listener} /> <small>{STANDINGS[standing].words}</small>
              {listenersOf(listener, [...above, listener])}
            </li>
          ))}
        </ul>
      )
    );
  };
  return (
    <div class="rumour">
      <button type="button" aria-pressed={isTraced} onClick={() => (picked.value = keyOf(rumour))}>
        “{rumour.subject} {rumour.says}”{" "}
        <small>
          from {rumour.firstTeller} · age {Math.max(0, (status.value?.tick ?? 0) - rumour.tick)} · heard by{" "}
          {rumour.holders}
        </small>
      </button>
      {isTraced && <div class="path">{listenersOf(rumour.firstTeller, [rumour.firstTeller])}</div>}
    </div>
  );
}

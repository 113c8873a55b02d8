import { useState } from "preact/hooks";
import { useAnswer } from "../link/useAnswer";
import { follow, sideTab } from "../state";

interface FactTable {
  rows: { subject: string; predicate: string; value: string; agent: boolean }[];
  total: number;
}

/** Every fact as it is at this tick. */
export function Facts() {
  const [search, setSearch] = useState("");
  const { value: table, failure } = useAnswer<FactTable>("facts", { search });
  function visit(id: string) {
    follow(id);
    sideTab.value = "mind";
  }
  return (
    <div class="facts">
      <input
        type="search"
        aria-label="Search the facts"
        placeholder="Search: every word must match"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <p class="empty">
        {failure}
        {table && `${table.total.toLocaleString("en")} ${table.total === 1 ? "fact" : "facts"}`}
        {table && table.total > table.rows.length && `; the first ${table.rows.length} are shown`}
      </p>
      <table>
        <thead>
          <tr>
            <th>Subject</th>
            <th>Predicate</th>
            <th>Value</th>
          </tr>
        </thead>
        <tbody>
          {table?.rows.map(({ subject, predicate, value, agent }) => (
            <tr key={`${subject} ${predicate}`}>
              <td>
                {agent ? (
                  <button type="button" class="link" title="Follow" onClick={() => visit(subject)}>
                    {subject}
                  </button>
                ) : (
                  subject
                )}
              </td>
              <td>{predicate}</td>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

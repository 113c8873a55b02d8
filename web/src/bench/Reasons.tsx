import { useAnswer } from "../link/useAnswer";
import { baseName, showSource } from "../state";

export interface Reason {
  text: string;
  rule?: string;
  file?: string;
  line?: number;
  condition?: string;
  because?: Reason[];
}

export const DEPTH_UNFOLDED = 2;

/** Asks a question whose answer is a list of reasons. */
export function Grounds({ question, about }: { question: string; about: object }) {
  const { value: reasons, failure } = useAnswer<Reason[]>(question, about);
  return (
    <div class="why">
      {reasons?.length ? (
        <Reasons all={reasons} depth={-1} />
      ) : (
        <p class="empty">{failure ?? (reasons ? "No rule had a say in it." : "Asking…")}</p>
      )}
    </div>
  );
}

/** Those that lie deep start folded, unless no depth is given. */
export function Reasons({ all, depth = -Infinity }: { all: Reason[]; depth?: number }) {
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

function Cause({ reason }: { reason: Reason }) {
  return (
    <>
      {reason.text} <Source reason={reason} />
    </>
  );
}

/** Leads to where it is written. */
export function Source({ reason: { file, line = 1, condition, rule } }: { reason: Reason }) {
  return file ? (
    <button type="button" class="link" title={rule} onClick={() => showSource({ file, line }, condition)}>
      {baseName(file)}:{line}
    </button>
  ) : null;
}

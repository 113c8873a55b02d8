import { useAnswer } from "../link/useAnswer";
import { showSource } from "../state";

export interface Reason {
  text: string;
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

export function Reasons({ all, depth }: { all: Reason[]; depth: number }) {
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

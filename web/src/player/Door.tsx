import { useLayoutEffect, useRef } from "preact/hooks";
import { Prose } from "../shell/Prose";
import { answer, connect, farewell, question } from "./link";

/** The questions that come before the game, one at a time. */
export function Door() {
  const asked = question.value;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => asked && field.current?.focus(), [asked]);

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (asked && field.current) {
      answer(field.current.value);
      field.current.value = "";
    }
  };
  return (
    <main class="door">
      <form class="glass" onSubmit={submit}>
        <img src="icon.svg" alt="" width={44} height={44} />
        {farewell.value !== undefined ? (
          <Farewell />
        ) : (
          <>
            <label for="answer" aria-live="polite">
              {asked ? <Prose spans={asked.spans} /> : "One moment…"}
            </label>
            {asked?.choices.length ? (
              <div class="row wraps">
                {asked.choices.map((choice) => (
                  <button key={choice} type="button" onClick={() => answer(choice)}>
                    {choice.replaceAll("-", " ")}
                  </button>
                ))}
              </div>
            ) : null}
            <div class="row">
              <input
                id="answer"
                ref={field}
                {...(asked?.kind === "QUESTION" ? { type: "text" } : { type: "password" })}
                maxLength={200}
                autocomplete={asked?.kind === "PASSWORD" ? "current-password" : "off"}
                autocapitalize="off"
              />
              <button type="submit" class="primary" disabled={!asked}>
                Go on
              </button>
            </div>
          </>
        )}
      </form>
    </main>
  );
}

export function Farewell() {
  return (
    <div class="farewell" role="alert">
      <p>{farewell.value}</p>
      <button type="button" class="primary" onClick={connect}>
        Come in again
      </button>
    </div>
  );
}

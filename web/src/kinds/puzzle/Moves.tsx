import { Ban, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Reasons } from "../../bench/Reasons";
import { useAnswer } from "../../link/useAnswer";
import { say } from "../../state";
import type { Choice } from "./model";

/** The moves on offer. One that is allowed is made by a click, and one that is not says why. */
export function Moves() {
  const choices = useAnswer<Choice[]>("moves").value ?? [];
  const [asked, setAsked] = useState("");
  const refused = choices.find(({ text, objections }) => text === asked && objections.length > 0);
  const destinations = new Set(choices.map(({ to }) => to));
  const [only] = destinations.size === 1 ? destinations : [];

  function choose({ text, objections }: Choice) {
    setAsked(objections.length > 0 && asked !== text ? text : "");
    if (objections.length === 0) {
      say(text);
    }
  }

  return choices.length === 0 ? null : (
    <section class="moves glass" aria-label="Moves">
      {refused && (
        <div class="why-not" role="status">
          <header>
            <b>Why not {refused.text}?</b>
            <button type="button" class="quiet" aria-label="Close" onClick={() => setAsked("")}>
              <X size={15} />
            </button>
          </header>
          <Reasons all={refused.objections} depth={1} />
        </div>
      )}
      <h3>{only ? `Take to ${only}` : "Make a move"}</h3>
      <div class="choices">
        {choices.map((choice) => (
          <button
            key={choice.text}
            type="button"
            class={choice.objections.length > 0 ? "forbidden" : ""}
            aria-label={choice.objections.length > 0 ? `Why not ${choice.text}?` : choice.text}
            title={choice.objections.map(({ text }) => text).join("\n") || choice.text}
            onClick={() => choose(choice)}
          >
            {choice.objections.length > 0 && <Ban size={12} />}
            {only ? choice.who.join(" + ") || "nobody" : choice.text}
          </button>
        ))}
      </div>
    </section>
  );
}

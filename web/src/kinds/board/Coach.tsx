import { signal, useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import { chat, drawerTab, files, focus, notice, status, unfolded } from "../../state";

const DONE = "motive-coached";

const STEPS = [
  {
    say: () => `Lie to ${focus.value?.id}: click the first example in the chat.`,
    isDone: () => chat.value?.some(({ typed, accepted }) => accepted && typed.startsWith("@")),
  },
  { say: () => "It believes you, unless it sees otherwise. Press “Why?”", isDone: () => unfolded.value },
  {
    say: () => "Click a rule to open it. Lower its @rank to 100, and Apply.",
    isDone: () => files.value?.some(({ saved }) => saved !== undefined),
  },
  { say: () => "Press Play, and open Compare to see the difference.", isDone: () => drawerTab.value === "compare" },
];

const reached = signal(localStorage.getItem(DONE) ? STEPS.length : 0);

function goTo(step: number): void {
  reached.value = step;
  if (step === STEPS.length) {
    localStorage.setItem(DONE, "yes");
  }
}

/** Leads a newcomer through the first minute, once. */
export function Coach() {
  useSignalEffect(() => {
    if (STEPS[reached.value]?.isDone()) {
      goTo(reached.value + 1);
    }
  });
  const step = STEPS[reached.value];
  if (!step || !focus.value?.present || focus.value.played || notice.value || status.value?.halt) {
    return null;
  }
  return (
    <p class="coach" role="status">
      <b>
        {reached.value + 1}/{STEPS.length}
      </b>{" "}
      {step.say()}
      <button type="button" class="quiet" aria-label="Skip the first steps" onClick={() => goTo(STEPS.length)}>
        <X size={14} />
      </button>
    </p>
  );
}

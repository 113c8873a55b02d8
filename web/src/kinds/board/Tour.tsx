import { sourceBadge } from "../../palette";

export function BoardTour() {
  return (
    <>
      <ol class="tour">
        <li>
          <b>Lie to someone.</b> Click an example in the chat, and watch where the ghost appears.
        </li>
        <li>
          <b>Ask why.</b> Open the Ladder, and click the rung that it took, or one that it did not.
        </li>
        <li>
          <b>Change a rule.</b> Click any reason to open its rule. Edit it, and press Apply.
        </li>
        <li>
          <b>See the difference.</b> Compare shows the run with and without your edit.
        </li>
      </ol>
      <p class="legend">
        A ghost stands where the followed character believes something to be:
        {["seen", "told", "remembered", "heard"].map((source) => {
          const { colour, Icon } = sourceBadge(source);
          return (
            <span key={source} style={{ color: colour }}>
              <Icon size={14} /> {source}
            </span>
          );
        })}
      </p>
      <p>
        Dashes tie a wrong belief to the truth. The blue cells are what it can see, and the arrows are its plan. Drag to
        orbit, and scroll to zoom. A character that you have taken over is steered with the arrows, or W, A, S and D.
      </p>
    </>
  );
}

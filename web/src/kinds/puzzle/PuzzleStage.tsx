import { DioramaView, Pin } from "../../scene/DioramaView";
import { Token } from "../../shell/Chips";
import { followed } from "../../state";
import { Moves } from "./Moves";
import { inOrder, type Layout, layout } from "./model";
import { castOf, PuzzleScene } from "./PuzzleScene";
import { isPegs } from "./pegs";
import { StateGraph } from "./StateGraph";
import "./puzzle.css";

/** In a greater crowd, only the followed piece is named. */
const MOST_NAMED = 4;

export function PuzzleStage() {
  const now = layout.value;
  if (!now) {
    return null;
  }
  const named = now.pieces.filter(
    ({ id }) => !isPegs(now) && (now.pieces.length <= MOST_NAMED || id === followed.value),
  );
  return (
    <>
      <DioramaView
        key={castOf(now)}
        label="The puzzle, in three dimensions. The Mind and Facts tabs give the same in words."
        build={(diorama) => new PuzzleScene(diorama, now)}
        fallback={
          <div class="no-stage glass">
            <Places sketch={now} />
          </div>
        }
      >
        {(scene, diorama) => (
          <>
            {now.places.map(({ id }) => (
              <Pin key={id} diorama={diorama} at={() => scene.set.signAt(id)}>
                <span class="place-sign">{id}</span>
              </Pin>
            ))}
            {named.map(({ id, numbers }) => (
              <Pin key={id} diorama={diorama} at={() => scene.tagAt(id)} importance={id === followed.value ? 2 : 1}>
                <span class={`name-tag ${id === followed.value ? "followed" : ""}`}>
                  {id}{" "}
                  <em>
                    {Object.entries(numbers)
                      .map((fact) => fact.join(" "))
                      .join(", ")}
                  </em>
                </span>
              </Pin>
            ))}
          </>
        )}
      </DioramaView>
      <StateGraph />
      <Moves />
    </>
  );
}

/** What is in each place, flat. */
export function Places({ sketch: { places, pieces } }: { sketch: Layout }) {
  return (
    <div class="places">
      {inOrder(places).map(({ id }) => (
        <ul key={id} aria-label={id}>
          <li class="empty">{id}</li>
          {pieces
            .filter(({ at }) => at === id)
            .map((piece) => (
              <li key={piece.id}>
                <Token kind={piece.kind} id={piece.id} /> {piece.id}
              </li>
            ))}
        </ul>
      ))}
    </div>
  );
}

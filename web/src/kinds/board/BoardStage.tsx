import { DioramaView } from "../../scene/DioramaView";
import { scenario } from "../../state";
import { BoardScene } from "./BoardScene";
import { Coach } from "./Coach";
import { Cameras, Hotbar } from "./Controls";
import { FlatMap } from "./FlatMap";
import { Labels } from "./Labels";
import { darkness, terrain } from "./model";
import { camera } from "./tools";
import "./board.css";
import "./extras";

export function BoardStage() {
  const board = terrain.value;
  if (!board) {
    return null;
  }
  if (!board.width) {
    return (
      <p class="no-board">
        {scenario.value?.attached
          ? "Waiting for the game to send a board, or its places."
          : "This world has no board and no rooms."}
      </p>
    );
  }
  return (
    <div class={`board ${darkness.value ? "night" : ""} camera-${camera.value}`}>
      <DioramaView
        key={board}
        label="The board, in three dimensions. The Mind and Facts tabs give the same in words."
        build={(diorama) => new BoardScene(diorama, board)}
        fallback={
          <div class="stand-in">
            <FlatMap terrain={board} />
            <p>This browser has no WebGL, so the map stands in for the stage.</p>
          </div>
        }
      >
        {(scene, diorama) => (
          <>
            <Labels scene={scene} diorama={diorama} />
            <Cameras />
            <section class="minimap glass" aria-label="Map">
              <FlatMap terrain={board} />
              <p>What is really there</p>
            </section>
          </>
        )}
      </DioramaView>
      <Hotbar />
      <Coach />
    </div>
  );
}

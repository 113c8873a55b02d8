import type { ComponentType } from "preact";
import { BoardStage } from "./board/BoardStage";
import { Sketch } from "./board/FlatMap";
import { PlanCard } from "./puzzle/PlanCard";
import { Places, PuzzleStage } from "./puzzle/PuzzleStage";

/** What a kind of world brings to the page. Its data comes from the `View` of the same name on the server. */
export interface WorldKind {
  /** Fills the stage. The cast lies over its top left corner, and the chat over its bottom left. */
  Stage: ComponentType;
  /** Stands at the top of the Mind tab, above the followed character. */
  Panel?: ComponentType;
  /** Draws its view's `sketch`, for comparing two runs. */
  Sketch?: ComponentType<{ sketch: never }>;
  /** The stage needs the corner that the cast would take. */
  hidesCast?: boolean;
}

export const kinds: Record<string, WorldKind> = {
  board: { Stage: BoardStage, Sketch },
  puzzle: { Stage: PuzzleStage, Panel: PlanCard, Sketch: Places },
};

import type { ComponentType } from "preact";
import { BoardStage } from "./board/BoardStage";
import { Sketch } from "./board/FlatMap";
import { BoardTour } from "./board/Tour";
import { PlanCard } from "./puzzle/PlanCard";
import { Places, PuzzleStage } from "./puzzle/PuzzleStage";
import { PuzzleTour } from "./puzzle/Tour";
import { AutoCard } from "./rooms/AutoCard";
import { GameTools } from "./rooms/Commands";
import { RoomSketch } from "./rooms/RoomPicture";
import { RoomsStage } from "./rooms/RoomsStage";
import { RoomsTour } from "./rooms/Tour";

/** What a kind of world brings to the page. Its data comes from the `View` of the same name on the server. */
export interface WorldKind {
  /** Fills the stage. The cast lies over its top left corner, and the chat over its bottom left. */
  Stage: ComponentType;
  /** Stands at the top of the Mind tab, above the followed character. */
  Panel?: ComponentType;
  /** Draws its view's `sketch`, for comparing two runs. */
  Sketch?: ComponentType<{ sketch: never }>;
  /** The cast would give too much away, so it starts folded. */
  foldsCast?: boolean;
  /** What the chat has in place of its examples, and says when it is empty. */
  chat?: { Tools: ComponentType; prompt: string };
  /** How to begin, for the help. */
  Tour: ComponentType;
}

export const kinds: Record<string, WorldKind> = {
  board: { Stage: BoardStage, Sketch, Tour: BoardTour },
  puzzle: { Stage: PuzzleStage, Panel: PlanCard, Sketch: Places, Tour: PuzzleTour },
  rooms: {
    Stage: RoomsStage,
    Panel: AutoCard,
    Sketch: RoomSketch,
    foldsCast: true,
    chat: { Tools: GameTools, prompt: "What do you do?" },
    Tour: RoomsTour,
  },
};

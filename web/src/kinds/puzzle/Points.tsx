import { showSource } from "../../state";
import type { Point } from "./model";

/** An explanation, down to its facts. Each line leads to where it is written. */
export function Points({ points }: { points: Point[] }) {
  return (
    <ul class="reasons">
      {points.map((point) => (
        <li key={point.text}>
          {point.text} <Source point={point} />
          {point.because && <Points points={point.because} />}
        </li>
      ))}
    </ul>
  );
}

export function Source({ point: { rule, file, line = 0 } }: { point: Point }) {
  return file ? (
    <button type="button" class="link" title={rule} onClick={() => showSource({ file, line })}>
      {file.split("/").at(-1)}:{line}
    </button>
  ) : null;
}

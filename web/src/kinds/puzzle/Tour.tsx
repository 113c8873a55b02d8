export function PuzzleTour() {
  return (
    <ol class="tour">
      <li>
        <b>Watch the plan.</b> Play runs it, and Step makes one move.
      </li>
      <li>
        <b>Try it yourself.</b> Click a move. One that is forbidden says why.
      </li>
      <li>
        <b>Change the puzzle.</b> Delete a trait under Mind, or click an example, and the plan is made again.
      </li>
    </ol>
  );
}

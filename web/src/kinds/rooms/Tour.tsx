export function RoomsTour() {
  return (
    <>
      <ol class="tour">
        <li>
          <b>Play.</b> Click a thing, a way out or a command, or type in plain English.
        </li>
        <li>
          <b>Let it play itself.</b> Play and Step hand over to the auto-player, whose ladder shows under Mind.
        </li>
        <li>
          <b>Ask why.</b> Click “why” beside any command. Senses shows who got what of an event.
        </li>
        <li>
          <b>Change the facts.</b> The room follows what you type under World.
        </li>
      </ol>
      <p>
        A line that begins with <kbd>/</kbd> changes the world from outside: “/move the cook to the study”. One that
        begins with <kbd>@</kbd> tells someone something: “@cook the key is in the orchard”.
      </p>
    </>
  );
}

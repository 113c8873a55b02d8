import type { Span } from "../link/protocol";

/** Styled text. Its letters are never read as markup. */
export function Prose({ spans }: { spans: Span[] }) {
  return (
    <>
      {spans.map(({ text, bold, italic, colour }, at) => (
        <span
          key={at}
          class={[bold && "bold", italic && "italic", colour && `ink-${colour}`].filter(Boolean).join(" ") || undefined}
        >
          {text}
        </span>
      ))}
    </>
  );
}

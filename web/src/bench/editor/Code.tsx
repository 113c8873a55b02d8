import { acceptCompletion, autocompletion, closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, type Text, Transaction } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Problem, SourceFile } from "../../link/protocol";
import { useAnswer } from "../../link/useAnswer";
import { breakpoints, sought } from "../../state";
import { countGutter, type Firing, showCounts, toggleBreakpoint } from "./gutter";
import { languages } from "./languages";

interface Props {
  file: SourceFile;
  text: string;
  problems: Problem[];
  /** Another version, against which to show what differs. */
  against?: string;
  onChange(text: string): void;
  apply(): void;
  save(): void;
}

/** The stretch of a line that has some words, or else all of it but its indent. */
function spanOf(doc: Text, number: number, words = "") {
  const line = doc.line(Math.max(1, Math.min(doc.lines, number)));
  const found = words ? line.text.indexOf(words) : -1;
  return found < 0
    ? { from: line.to - line.text.trimStart().length, to: line.to }
    : { from: line.from + found, to: line.from + found + words.length };
}

/** The least change that turns one text into another, so that the cursor and the scroll keep their places. */
function changeBetween(old: string, text: string) {
  let from = 0;
  let kept = 0;
  while (from < old.length && old[from] === text[from]) {
    from++;
  }
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) {
    kept++;
  }
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** CodeMirror on one file. */
export function Code(props: Props) {
  const { file, text, problems, against } = props;
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  const diff = useRef(new Compartment()).current;
  latest.current = props;

  useLayoutEffect(() => {
    const { language, name } = latest.current.file;
    const run = (action: "apply" | "save") => () => {
      latest.current[action]();
      return true;
    };
    const made = new EditorView({
      parent: frame.current as HTMLDivElement,
      doc: latest.current.text,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run: run("apply") },
          { key: "Mod-s", run: run("save") },
          { key: "Tab", run: acceptCompletion },
          ...(language === "drl" ? [{ key: "F9", run: toggleBreakpoint }] : []),
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        language === "drl" ? [countGutter, autocompletion()] : autocompletion({ selectOnOpen: false }),
        [lineNumbers(), history(), drawSelection(), highlightActiveLine(), highlightSelectionMatches()],
        [bracketMatching(), closeBrackets(), indentUnit.of("    "), EditorView.lineWrapping],
        languages[language],
        diff.of([]),
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ "aria-label": name }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
            latest.current.onChange(state.doc.toString());
          }
        }),
      ],
    });
    view.current = made;
    return () => made.destroy();
  }, [diff]);

  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString() ?? text;
    if (old !== text) {
      view.current?.dispatch({ changes: changeBetween(old, text), annotations: Transaction.remote.of(true) });
    }
  }, [text]);

  useEffect(() => {
    view.current?.dispatch({ effects: diff.reconfigure([]) });
    if (against !== undefined) {
      view.current?.dispatch({
        effects: diff.reconfigure(unifiedMergeView({ original: against, mergeControls: false })),
      });
    }
  }, [against, diff]);

  useEffect(() => {
    const { state } = view.current as EditorView;
    const marks = problems
      .filter(({ origin }) => origin.file === file.name)
      .map(
        ({ origin, isError, message, advice }): Diagnostic => ({
          ...spanOf(state.doc, origin.line),
          severity: isError ? "error" : "warning",
          message: `${message}. ${advice}`,
        }),
      );
    view.current?.dispatch(setDiagnostics(state, marks));
  }, [problems, file.name]);

  const place = sought.value;
  useEffect(() => {
    if (place?.file === file.name && view.current) {
      const { from, to } = spanOf(view.current.state.doc, place.line, place.words);
      view.current.dispatch({
        selection: { anchor: from, head: to },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
      view.current.focus();
      sought.value = null;
    }
  }, [place, file.name]);

  const { value: counts } = useAnswer<{ ticks: number; rules: Firing[] }>(
    "firings",
    file.language === "drl" ? {} : null,
  );
  const stops = breakpoints.value;
  useEffect(() => {
    if (counts && view.current) {
      const own = counts.rules.filter((firing) => firing.file === file.name);
      showCounts(view.current, own, counts.ticks, stops ?? []);
    }
  }, [counts, stops, file.name]);

  return <div class="code" ref={frame} />;
}

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { ask } from "../../link/socket";
import { words } from "../../state";

/** Highlighting and completion for rule files and world files. */

interface Vocabulary {
  types: Record<string, { name: string; usages: string[]; returns: string }[]>;
  names: string[];
  rungs: string[];
}

const KEYWORDS = "rule when then end extends not exists or and forall accumulate eval from function query import".split(
  " ",
);
const JAVA = "if else for while return new int double boolean void var true false null".split(" ");
const ANNOTATIONS = "rung rank appraise check carryOut report refused start on for range switchOff replace".split(" ");

const anyOf = (all: string[]) => new RegExp(`^(?:${all.join("|")})\\b`);

function tokenising(patterns: [RegExp, string | null][], line: string) {
  return StreamLanguage.define<{ inComment: boolean }>({
    startState: () => ({ inComment: false }),
    token(stream, state) {
      if (state.inComment || stream.match("/*")) {
        state.inComment = !stream.match(/^.*?\*\//);
        if (state.inComment) {
          stream.skipToEnd();
        }
        return "comment";
      }
      const found = patterns.find(([pattern]) => stream.match(pattern));
      if (!found) {
        stream.next();
      }
      return found?.[1] ?? null;
    },
    languageData: { commentTokens: { line } },
  });
}

const STRING = /^"(?:[^"\\]|\\.)*"?/;

const drl = tokenising(
  [
    [/^\/\/.*/, "comment"],
    [STRING, "string"],
    [/^@\w+/, "meta"],
    [/^\$\w+/, "variableName"],
    [/^\d[\d.]*/, "number"],
    [anyOf([...KEYWORDS, ...JAVA]), "keyword"],
    [/^[A-Z]\w*/, "typeName"],
    [/^\w+(?=\()/, "propertyName"],
    [/^\w+/, null],
  ],
  "//",
);

const world = tokenising(
  [
    [/^[.#A-Za-z]*[.#][.#A-Za-z]{2,}$/, "meta"],
    [/^(?:#|\/\/).*/, "comment"],
    [STRING, "string"],
    [/^cell-\d+-\d+/, "typeName"],
    [/^\d[\d.]*%?/, "number"],
    [anyOf(["opening", "include", "board", "end", "marks"]), "keyword"],
    [/^[\w-]+/, null],
  ],
  "#",
);

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: "#8794ad", fontStyle: "italic" },
    { tag: tags.string, color: "#a5e39a" },
    { tag: tags.keyword, color: "#ffa862", fontWeight: "600" },
    { tag: tags.meta, color: "#c9aaff" },
    { tag: tags.variableName, color: "#ff9fc7" },
    { tag: tags.number, color: "#ffd75e" },
    { tag: tags.typeName, color: "#6fe3ff" },
    { tag: tags.propertyName, color: "#9cc4ff" },
  ]),
);

function offer(labels: string[], type: string): Completion[] {
  return labels.map((label) => ({ label, type }));
}

/** The type of the pattern whose brackets are open at the end of some text. */
function openPattern(text: string, { types }: Vocabulary): string | undefined {
  const open: string[] = [];
  for (const [, name] of text.matchAll(/(\w*)\s*\(|\)/g)) {
    name === undefined ? open.pop() : open.push(name);
  }
  return open.findLast((name) => Object.hasOwn(types, name));
}

/** The type of a chain such as `$me.nearest("x").place()`, which ends the text of a rule. */
function typeOf(rule: string, vocabulary: Vocabulary): string | undefined {
  let flat = rule;
  const chainAtEnd = () => /[$\w]+(?:§?\s*\.\w+)*§?\s*$/.exec(flat);
  for (let shorter = ""; shorter !== flat; ) {
    shorter = flat;
    flat = flat.replace(/\([^()]*\)/g, "§");
  }
  const [head = "", ...calls] = chainAtEnd()?.[0].replace(/[§\s]/g, "").split(".") ?? [];
  const resultOf = (type: string | undefined, member: string) =>
    vocabulary.types[type ?? ""]?.find(({ name }) => name === member)?.returns;
  const name = head.replace("$", "\\$");
  const bound = new RegExp(`${name}\\s*:\\s*(\\w+)|([A-Z]\\w*)\\s+${name}\\b`).exec(rule);
  const source = bound?.[1] ?? bound?.[2] ?? head;
  const start = Object.hasOwn(vocabulary.types, source)
    ? source
    : resultOf(openPattern(rule.slice(0, bound?.index), vocabulary), source);
  return calls.reduce(resultOf, start);
}

function optionsAfter(before: string, vocabulary: Vocabulary): Completion[] {
  const rule = before
    .slice(Math.max(0, before.search(/^\s*rule\b(?![\s\S]*^\s*rule\b)/m)))
    .replace(/"(?:[^"\\\n]|\\.)*"|\/\/.*\n/g, "");
  const membersOf = (type: string | undefined) =>
    (vocabulary.types[type ?? ""] ?? []).map(({ name, usages, returns }) => ({
      label: name,
      type: "method",
      detail: returns,
      info: usages.join("\n"),
    }));
  if (/\/\/.*$/.test(rule)) {
    return [];
  }
  if (/"[^"]*$/.test(rule)) {
    return /[(,]\s*"$/.test(rule) ? offer(vocabulary.names, "constant") : [];
  }
  if (rule.endsWith("@")) {
    return offer(ANNOTATIONS, "keyword");
  }
  if (rule.endsWith("@rung(")) {
    return offer(vocabulary.rungs, "constant");
  }
  if (rule.endsWith(".")) {
    return membersOf(typeOf(rule.slice(0, -1), vocabulary));
  }
  const variables = offer([...new Set(rule.match(/\$\w+/g))], "variable");
  const pattern = openPattern(rule, vocabulary);
  return [
    ...variables,
    ...(pattern
      ? membersOf(pattern)
      : [...offer(Object.keys(vocabulary.types), "class"), ...offer(KEYWORDS, "keyword")]),
  ];
}

async function completeRule(context: CompletionContext): Promise<CompletionResult | null> {
  const quoted = context.matchBefore(/[(,]\s*"[\w-]*/);
  const from = context.matchBefore(quoted ? /[\w-]*/ : /[$\w]*/)?.from ?? context.pos;
  const before = context.state.sliceDoc(0, from);
  if (from === context.pos && !context.explicit && !quoted && !/[.@]$/.test(before)) {
    return null;
  }
  return {
    from,
    options: optionsAfter(before, await ask<Vocabulary>("vocabulary")),
    validFor: quoted ? /^[\w-]*$/ : /^[$\w]*$/,
  };
}

function completeSentence(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[a-z][\w-]+/);
  return word && { from: word.from, options: offer(words.peek() ?? [], "text"), validFor: /^[\w-]*$/ };
}

export const languages: Record<"drl" | "world", Extension> = {
  drl: [drl, drl.data.of({ autocomplete: completeRule }), colours],
  world: [world, world.data.of({ autocomplete: completeSentence }), colours],
};

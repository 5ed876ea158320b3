import type { Dropped, ListPreview } from "../protocol";
import type { Vocabulary } from "./kept";

/** The words that were there before the latest list, that list, and those tapped away. */
export interface Draft {
  earlier: string[];
  meanings?: string[]; // of the earlier words
  latest: ListPreview | null;
  removed: string[];
}

export const NO_WORDS: Vocabulary = { words: [], meanings: [] };

export const draftOf = ({ words, meanings }: Vocabulary): Draft => ({
  earlier: words,
  meanings,
  latest: null,
  removed: [],
});

/** As the server's reader tells repeats: "cat", "CAT" and "cat." are one word. */
const sameness = (word: string) =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .replaceAll("’", "'")
    .replace(/[.,;:!?。 ]+$/, "");

export function contents({ earlier, meanings: before = [], latest, removed }: Draft) {
  const known = new Set(earlier.map(sameness));
  const all = new Map(earlier.map((word, at) => [word, before[at] ?? ""]));
  const dropped: Dropped[] = [...(latest?.dropped ?? [])];
  for (const [at, text] of (latest?.words ?? []).entries()) {
    if (known.has(sameness(text))) dropped.push({ text, why: "repeat" });
    else all.set(text, latest?.meanings?.[at] ?? "");
  }
  for (const word of removed) all.delete(word);
  const meanings = [...all.values()];
  return { words: [...all.keys()], meanings: meanings.some(Boolean) ? meanings : [], dropped };
}

import type { Dropped, ListPreview } from "../protocol";

/** The words that were there before the latest list, that list, and those tapped away. */
export interface Draft {
  earlier: string[];
  latest: ListPreview | null;
  removed: string[];
}

export const draftOf = (earlier: string[]): Draft => ({ earlier, latest: null, removed: [] });

/** As the server's reader tells repeats: "cat", "CAT" and "cat." are one word. */
const sameness = (word: string) =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .replaceAll("’", "'")
    .replace(/[.,;:!?。 ]+$/, "");

export function contents({ earlier, latest, removed }: Draft) {
  const known = new Set(earlier.map(sameness));
  const all = [...earlier];
  const dropped: Dropped[] = [...(latest?.dropped ?? [])];
  for (const text of latest?.words ?? []) {
    if (known.has(sameness(text))) dropped.push({ text, why: "repeat" });
    else all.push(text);
  }
  const gone = new Set(removed);
  return { words: all.filter((word) => !gone.has(word)), dropped };
}

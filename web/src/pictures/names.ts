import { Store } from "../state/store";
import { language, listOf } from "../text";
import { isPicture, readPicture } from "./card";

type Names = Partial<Record<string, string>>;

/** The drawings' names in each language that has been needed so far. */
export const pictureNames = new Store<Partial<Record<string, Names>>>({});
const asked = new Set<string>();
const AGAIN_MS = 5000;

/** A word as it is, or the things in a picture, named in the page's language. */
export function cardName(card: string): string {
  if (!isPicture(card)) return card;
  if (!asked.has(language.value)) void load(language.value);
  const names = pictureNames.value[language.value];
  // An id is an English name, and serves until the names come.
  return listOf(readPicture(card).drawings.map((id) => names?.[id] ?? id.replaceAll("-", " ")));
}

async function load(code: string) {
  asked.add(code);
  try {
    const response = await fetch(`static/pictures/names/${code}.json`);
    pictureNames.set({ ...pictureNames.value, [code]: (await response.json()) as Names });
  } catch {
    setTimeout(() => asked.delete(code), AGAIN_MS);
  }
}

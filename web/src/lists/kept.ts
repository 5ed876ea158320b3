import { keysUnder, recall, remember } from "../state/storage";

/** `meanings` has one entry for each word, or none at all. */
export interface Vocabulary {
  words: string[];
  meanings: string[];
}

// Each list has a key of its own, so a write that fails can harm no other list.
const PREFIX = "list.";

export const keptNames = () => keysUnder(PREFIX).sort((a, b) => a.localeCompare(b));

export const keptList = (name: string) => recall(PREFIX + name) as Vocabulary | null;

/** False, if the browser's storage is full or blocked. Null deletes the list. */
export const keepList = (name: string, list: Vocabulary | null) =>
  remember(PREFIX + name, list && { words: list.words, meanings: list.meanings });

const cell = (text = "") => (text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);

/** With a header and tabs, so that the server reads it back as it was. */
export const asText = ({ words, meanings }: Vocabulary) =>
  `Word\tMeaning\n${words.map((word, at) => `${cell(word)}\t${cell(meanings[at])}\n`).join("")}`;

/** Plain text: in a CSV file, a spreadsheet would run an entry that starts with "=". */
export function saveAsFile(name: string, list: Vocabulary) {
  const href = URL.createObjectURL(new Blob([asText(list)], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

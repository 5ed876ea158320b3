import type { PackView } from "../protocol";
import { ANOTHER_LANGUAGE, language, languageName } from "../text";

// For groups with their own words. The language also says how to read an old Windows file.
const OTHER_LANGUAGES = "ca et sk sl sr th";

/** The languages that words may be in, by name. */
export function languageOptions(packs: PackView[], chosen: string) {
  const codes = new Set([
    chosen,
    ...packs.map((pack) => pack.language),
    ...OTHER_LANGUAGES.split(" "),
  ]);
  codes.delete(ANOTHER_LANGUAGE);
  const option = (code: string): [string, string] => [code, languageName(code)];
  const named = [...codes].map(option).sort(([, a], [, b]) => a.localeCompare(b, language.value));
  return [...named, option(ANOTHER_LANGUAGE)];
}

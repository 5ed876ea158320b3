import type { PackView } from "../protocol";
import { ANOTHER_LANGUAGE, language, languageName } from "../text";

// For groups with their own words. The language also says how to read an old Windows file.
const OTHER_LANGUAGES =
  "ar bg ca cs da el et fa fi he hi hr hu id it ja ko lv nb nl pl pt ro ru sk sl sr sv th tr uk vi zh";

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

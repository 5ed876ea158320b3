import { preferences } from "../state/preferences";
import { Store } from "../state/store";
import { EXAMPLES } from "./examples";
import type game from "./en/game.json";
import type lists from "./en/lists.json";
import type page from "./en/page.json";
import type paper from "./en/paper.json";
import type refusals from "./en/refusals.json";
import type room from "./en/room.json";
import type rules from "./en/rules.json";

export type TextKey = keyof (typeof game &
  typeof lists &
  typeof page &
  typeof paper &
  typeof refusals &
  typeof room &
  typeof rules);
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Catalogue = Record<TextKey, string | Plural>;

const translations = Object.entries(
  import.meta.glob<Partial<Catalogue>>("./*/*.json", { import: "default" }),
).map(([path, load]) => ({ code: path.split("/")[1] ?? "", load }));

export const LANGUAGES = [...new Set(["en", ...translations.map(({ code }) => code)])];
export const language = new Store("en");
let catalogue: Partial<Catalogue> = {};

/** A string of the catalogue, with its {blanks} filled. `count` chooses among plural forms. */
export function t(key: TextKey, blanks: Partial<Record<string, string | number>> = {}): string {
  const entry = catalogue[key] ?? key;
  const text =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(language.value).select(Number(blanks.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => isolate(String(blanks[name] ?? "")));
}

export const isTextKey = (key: string): key is TextKey => key in catalogue;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name or word of the other direction from rearranging the sentence around it. */
const isolate = (text: string) =>
  RIGHT_TO_LEFT.test(text) || (text && document.dir === "rtl") ? `\u2068${text}\u2069` : text;

export const listOf = (items: string[]) =>
  new Intl.ListFormat(language.value).format(items.map(isolate));

const COMMAS: Partial<Record<string, string>> = { ar: "، ", ja: "、", zh: "、" };

export const commas = (items: string[]) => items.join(COMMAS[language.value] ?? ", ");

export const timeOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export const dayName = (date: string) =>
  new Date(date).toLocaleDateString(language.value, { dateStyle: "medium", timeZone: "UTC" });

export function timeSince(seconds: number): string {
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;
  const [unit, length] = units.find(([, size]) => seconds >= size) ?? ["second", Infinity];
  const relative = new Intl.RelativeTimeFormat(language.value, { numeric: "auto" });
  return relative.format(-Math.floor(seconds / length), unit);
}

export const ANOTHER_LANGUAGE = "und"; // the standard's code for one that is not named

export function languageName(code: string, inLanguage = language.value): string {
  if (code === ANOTHER_LANGUAGE) return t("language.another");
  const name = new Intl.DisplayNames(inLanguage, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(inLanguage) + name.slice(1);
}

/** The first of these languages that the visitor has chosen, or their browser asks for. */
function firstAskedFor(codes: string[]): string {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]?.replace(/^n[bn]$/, "no"));
  const asked = [preferences.value.language, ...browsers];
  return asked.find((code) => code && codes.includes(code)) ?? "en";
}

const wantedLanguage = () => firstAskedFor(LANGUAGES);

/** The language of the visitor's own words, which more have than have the page. */
export const homeLanguage = () => firstAskedFor([...LANGUAGES, ...Object.keys(EXAMPLES)]);

async function loadLanguage() {
  const code = wantedLanguage();
  if (code === language.value && isTextKey("close")) return;
  const files = translations.filter((file) => file.code === code);
  const parts = await Promise.all(files.map(({ load }) => load())).catch(() => null);
  if (!parts || code !== wantedLanguage()) return;
  catalogue = parts.reduce((whole, part) => ({ ...whole, ...part }), {});
  document.documentElement.lang = code;
  // Not from `Intl.Locale`, which in Firefox does not tell.
  document.documentElement.dir = RIGHT_TO_LEFT.test(t("close")) ? "rtl" : "ltr";
  language.set(code);
}

export function followLanguage(): Promise<void> {
  preferences.subscribe(() => void loadLanguage());
  return loadLanguage();
}

import type { LanguageView } from "../protocol";
import { request } from "./api";
import { useFetched } from "./useFetched";

type Languages = Partial<Record<string, LanguageView>>;

let asked: Promise<Languages> | undefined;
let answer: Languages | undefined;

/** What the server has for each language of the clues. Without its answer, that is nothing. */
export async function languagesOffered() {
  asked ??= request<Languages>("GET", "api/languages");
  return (answer = await asked.catch(() => (asked = undefined)));
}

export const useLanguages = () => useFetched(languagesOffered).value ?? answer;

/** Until the server has said otherwise, it is taken to. */
export function useComputerPlays(language: string): boolean {
  const languages = useLanguages();
  return !languages || Boolean(languages[language]?.computer);
}

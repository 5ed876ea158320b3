import { onDemand } from "../state/onDemand";
import { getLanguages } from "./api";

let asked: ReturnType<typeof getLanguages> | undefined;

/** What the server has for each language of the clues. Without its answer, that is nothing. */
export const languagesOffered = () =>
  (asked ??= getLanguages()).catch((): Awaited<typeof asked> => void (asked = undefined));

export const useLanguages = onDemand(languagesOffered);

/** Until the server has said otherwise, it is taken to. */
export function useComputerPlays(language: string): boolean {
  const languages = useLanguages();
  return !languages || Boolean(languages[language]?.computer);
}

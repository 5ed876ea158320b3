import type { Clue, GameView } from "../protocol";
import { useDraft } from "../state/useDraft";

export const NUMBERS: Clue["number"][] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];

interface Draft {
  typed: string;
  number: Clue["number"] | null; // until one is chosen, the tapped cards are counted
  cards: number[];
  logged: number; // the length of the log when it was last worked on
}

const BLANK: Draft = { typed: "", number: null, cards: [], logged: 0 };

export type ClueDraft = ReturnType<typeof useClueDraft>;

/** A clue in the making. It is kept until it is given, whatever happens meanwhile. */
export function useClueDraft(game: GameView) {
  const [kept, keep] = useDraft("clue", game.id, BLANK);
  // A swap deals a new key, so the cards were tapped under another, and the word may be wrong.
  const begun = kept.typed !== "" || kept.cards.length > 0;
  const swapped = begun && game.log.slice(kept.logged).some(({ kind }) => kind === "swap");
  const draft = swapped ? { ...kept, cards: [] } : kept;
  return {
    ...draft,
    swapped,
    change: (changes: Partial<Draft>) =>
      keep(() => ({ ...draft, ...changes, logged: game.log.length })),
    clear: () => keep(null),
  };
}

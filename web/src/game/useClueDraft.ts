import type { Clue, GameView } from "../protocol";
import { useDraft } from "../state/useDraft";

export const NUMBERS: Clue["number"][] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];

interface Draft {
  typed: string;
  number: Clue["number"] | null; // until one is chosen, the tapped cards are counted
  cards: number[];
}

const BLANK: Draft = { typed: "", number: null, cards: [] };

export type ClueDraft = ReturnType<typeof useClueDraft>;

/** A clue in the making. It is kept until it is given, whatever happens meanwhile. */
export function useClueDraft(game: GameView) {
  const [draft, keep] = useDraft("clue", game.id, BLANK);
  return {
    ...draft,
    change: (changes: Partial<Draft>) => keep({ ...draft, ...changes }),
    clear: () => keep(BLANK),
  };
}

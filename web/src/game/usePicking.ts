import { useState } from "preact/hooks";
import type { Picker } from "../board/Board";
import { identityAt } from "../board/face";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { latestClue } from "./entries";

/** What touching a card is for just now. No touch is ever a move: the dock confirms it. */
export interface Picking extends Picker {
  purpose: "swap" | "guess" | "cover" | "mean" | null;
  clear: () => void;
  setSwapping: (swapping: boolean) => void;
}

interface Choice {
  step: number;
  swapping: boolean;
  cards: number[];
}

export function usePicking(game: GameView): Picking {
  const { you, me, can, send } = useVisit();
  // A choice lapses with the next move, so that a late press cannot spend a second guess.
  const blank: Choice = { step: game.step, swapping: false, cards: [] };
  const [kept, setChoice] = useState(blank);
  const { swapping, cards } = kept.step === game.step ? kept : blank;
  const choose = (chosen: number[]) => setChoice({ step: game.step, swapping, cards: chosen });

  const uncovered = (card: number) => !game.covers[card];
  const identity = (card: number) => identityAt(you?.key, card);
  const ours = (card: number) => identity(card) === you?.side || identity(card) === "agent";
  const single = (card: number) => choose(cards.includes(card) ? [] : [card]);
  const idle: Picking = {
    purpose: null,
    picked: cards,
    may: () => false,
    pick: single,
    clear: () => choose([]),
    setSwapping: (on) => setChoice({ ...blank, swapping: on }),
  };

  if (swapping && can("swap_word")) return { ...idle, purpose: "swap", may: uncovered };
  if (can("cover")) {
    return {
      ...idle,
      purpose: "cover",
      may: (card) => uncovered(card) && identity(card) === game.turn,
    };
  }
  if (can("guess")) {
    const pick = (card: number) => {
      single(card);
      if (can("mark") && me?.seat !== "table")
        void send({ type: "mark", game: game.id, card, marked: !cards.includes(card) });
    };
    const tried = (card: number) =>
      game.tried.some(([at, side]) => at === card && side === you?.side);
    return { ...idle, purpose: "guess", may: (card) => uncovered(card) && !tried(card), pick };
  }
  if (can("give_clue") && you?.key) {
    const pick = (card: number) => choose(toggled(cards, card));
    return { ...idle, purpose: "mean", may: (card) => uncovered(card) && ours(card), pick };
  }
  if (can("note_meant") && game.phase === "guess" && you?.side === game.turn) {
    const noted = you.meant?.[latestClue(game)] ?? [];
    const picked = cards.length ? cards : noted; // ours may be ahead of the server's
    const pick = (card: number) => {
      choose(toggled(picked, card));
      void send({ type: "note_meant", game: game.id, cards: toggled(picked, card) });
    };
    return { ...idle, purpose: "mean", picked, may: ours, pick };
  }
  return { ...idle, picked: [] };
}

const toggled = (cards: number[], card: number) =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];

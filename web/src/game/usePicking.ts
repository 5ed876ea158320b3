import { useState } from "preact/hooks";
import type { Picker } from "../board/Board";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { isSharedScreen } from "../room/seats";
import { latestClue } from "../room/turn";
import { useClueDraft, type ClueDraft } from "./useClueDraft";
import { useSuggesting } from "./useSuggesting";

/** What touching a card is for just now. No touch is ever a move: the dock confirms it. */
export interface Picking extends Picker {
  purpose: "swap" | "guess" | "cover" | "mean" | null;
  draft: ClueDraft;
  overtaken?: { card: number; by: string }; // picked to be revealed, when somebody else moved
  enlarging: boolean;
  setEnlarging: (enlarging: boolean) => void;
  keyHidden?: boolean;
  peek?: () => void; // shows a key that is hidden while guessing, or hides it again
  clear: (step: number) => void; // unless something has been picked since
  setSwapping: (swapping: boolean) => void;
}

export interface DockProps {
  game: GameView;
  picking: Picking;
}

interface Choice {
  step: number;
  swapping: boolean;
  cards: number[];
  enlarging?: boolean;
  peeking?: boolean;
  guessedAt?: number; // the length of the log, if the card was picked as a guess
}

export function usePicking(game: GameView): Picking {
  const { you, me, can, send } = useVisit();
  const draft = useClueDraft(game);
  const suggest = useSuggesting(game);
  // A choice lapses with the next move, so that a late press cannot spend a second guess.
  const blank: Choice = { step: game.step, swapping: false, cards: [] };
  const [kept, setChoice] = useState(blank);
  const current = kept.step === game.step ? kept : blank;
  const { swapping, cards, enlarging = false } = current;
  const choose = (chosen: number[]) =>
    setChoice({ ...current, cards: chosen, guessedAt: can("guess") ? game.log.length : undefined });

  const single = (card: number) => choose(cards.includes(card) ? [] : [card]);
  const idle: Picking = {
    purpose: null,
    draft,
    overtaken: overtaking(kept, game, me?.name),
    enlarging,
    setEnlarging: (on) => setChoice({ ...current, enlarging: on }),
    picked: cards,
    pickable: [],
    pick: single,
    clear: (step) => setChoice((choice) => (choice.step === step ? blank : choice)),
    setSwapping: (on) => setChoice({ ...blank, swapping: on }),
  };
  const { swap_word, cover, guess, give_clue, note_meant } = you?.picks ?? {};

  if (swapping && swap_word) return { ...idle, purpose: "swap", pickable: swap_word };
  if (cover) return { ...idle, purpose: "cover", pickable: cover };
  if (guess) {
    const pick = (card: number) => {
      single(card);
      if (can("mark") && !isSharedScreen(me)) suggest(card, !cards.includes(card));
    };
    const guessing: Picking = { ...idle, purpose: "guess", pickable: guess, pick };
    // In Duet one's own key says nothing about a guess, and would make a right word look deadly.
    if (!you?.side || game.partners[you.side] === you.side || game.turn === you.side)
      return guessing;
    const peek = () => setChoice({ ...current, peeking: !current.peeking });
    return { ...guessing, keyHidden: !current.peeking, peek };
  }
  if (give_clue) {
    const picked = draft.cards.filter((card) => give_clue.includes(card));
    const pick = (card: number) => draft.change({ cards: toggled(picked, card) });
    return { ...idle, purpose: "mean", picked, pickable: give_clue, pick };
  }
  if (note_meant) {
    const noted = you?.meant?.[latestClue(game)] ?? [];
    const picked = cards.length ? cards : noted; // ours may be ahead of the server's
    const pick = (card: number) => {
      choose(toggled(picked, card));
      void send({ type: "note_meant", game: game.id, cards: toggled(picked, card) });
    };
    return { ...idle, purpose: "mean", picked, pickable: note_meant, pick };
  }
  return { ...idle, picked: [] };
}

/** Only a guess or the end of the turn overtakes a pick. A challenge or a new host does not. */
function overtaking({ step, cards: [card], guessedAt }: Choice, game: GameView, me?: string) {
  if (card === undefined || guessedAt === undefined || step !== game.step - 1) return;
  const move = game.log.slice(guessedAt).find(({ kind }) => ["guess", "end_turn"].includes(kind));
  if (move?.by && move.by !== me && !game.covers[card]) return { card, by: move.by };
}

const toggled = (cards: number[], card: number) =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];

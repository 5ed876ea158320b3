import { useState } from "preact/hooks";
import type { Picker } from "../board/Board";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { isSharedScreen } from "../room/seats";
import { latestClue } from "../log/entries";
import { useClueDraft, type ClueDraft } from "./useClueDraft";

/** What touching a card is for just now. No touch is ever a move: the dock confirms it. */
export interface Picking extends Picker {
  purpose: "swap" | "guess" | "cover" | "mean" | null;
  draft: ClueDraft;
  overtaken?: { card: number; by: string }; // picked to be revealed, when somebody else moved
  enlarging: boolean;
  setEnlarging: (enlarging: boolean) => void;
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
  guessedAt?: number; // the length of the log, if the card was picked as a guess
}

export function usePicking(game: GameView): Picking {
  const { you, me, can, send } = useVisit();
  const draft = useClueDraft(game);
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
    const mark = (card: number, marked: boolean) =>
      void send({ type: "mark", game: game.id, card, marked });
    const pick = (card: number) => {
      single(card);
      if (!can("mark") || isSharedScreen(me)) return;
      // Their name goes with their pick. Its last mark may not have come back from the server yet.
      const marked = game.marks.filter(({ person }) => person === me?.id).map((it) => it.card);
      for (const other of new Set([...cards, ...marked])) if (other !== card) mark(other, false);
      mark(card, !cards.includes(card));
    };
    return { ...idle, purpose: "guess", pickable: guess, pick };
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

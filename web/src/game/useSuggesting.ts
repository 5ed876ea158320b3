import { useRef } from "preact/hooks";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { isSolo } from "../room/seats";
import { latestClue } from "../room/turn";

const MOST = 9; // the server's limit, for a clue that gives no count

/** Puts this person's name on a card, or takes it off. Past the clue's number, the oldest goes. */
export function useSuggesting(game: GameView) {
  const { room, me, send } = useVisit();
  // The latest marks may not have come back from the server yet.
  const sent = useRef({ turn: "", cards: [] as number[] });
  const turn = `${game.phase} ${latestClue(game)}`;
  const number = game.clue?.number;
  const most = isSolo(room) ? 1 : number && number !== "unlimited" ? number : MOST;
  const mark = (card: number, marked: boolean) =>
    void send({ type: "mark", game: game.id, card, marked });

  return (card: number, marked: boolean) => {
    const shown = game.marks.filter(({ person }) => person === me?.id).map((it) => it.card);
    const others = (sent.current.turn === turn ? sent.current.cards : shown).filter(
      (it) => it !== card && !game.covers[it],
    );
    const cards = marked ? [...others, card] : others;
    for (const oldest of cards.slice(0, -most)) mark(oldest, false);
    mark(card, marked);
    sent.current = { turn, cards: cards.slice(-most) };
  };
}

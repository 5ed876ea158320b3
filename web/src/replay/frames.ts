import { barredAt, disclosed, type Face } from "../board/face";
import type { FinishedGame, Frame } from "../protocol";

/** The cards that the frame's clue was meant for. */
export const meantIn = (game: FinishedGame, { clue }: Frame) => game.meant[clue ?? -1] ?? [];

export function facesOf(game: FinishedGame, frame: Frame): Face[] {
  return game.words.map((word, card) => ({
    word,
    cover: frame.covers[card],
    barred: barredAt(frame.tried, card),
    meant: meantIn(game, frame).includes(card),
    ...disclosed(game.keys, card),
  }));
}

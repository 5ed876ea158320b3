import { disclosed, type Face } from "../board/face";
import type { Entry, FinishedGame } from "../protocol";

export interface Frame {
  faces: Face[];
  log: Entry[];
  clue?: Entry;
  meant: string[];
}

/** The board as it was dealt, and then after each clue and each card that was touched. */
export function framesOf(game: FinishedGame): Frame[] {
  const shows = (entry: Entry) => entry.kind === "clue" || Boolean(entry.identity);
  const cuts = game.log.flatMap((entry, place) => (shows(entry) ? [place] : []));
  return [...cuts, game.log.length].map((cut) => frame(game, game.log.slice(0, cut)));
}

function frame(game: FinishedGame, log: Entry[]): Frame {
  const place = log.map((entry) => entry.kind).lastIndexOf("clue");
  const meant = game.meant[place] ?? [];
  const faces = game.words.map((word, card): Face => {
    const touches = log.filter((entry) => entry.identity && entry.word === word);
    // In Duet a bystander only marks a card, until both sides have met it.
    const marked =
      game.variant === "duet" && touches.length === 1 && touches[0]?.identity === "bystander";
    return {
      word,
      cover: marked ? null : touches.at(-1)?.identity,
      barred: marked ? touches.flatMap((entry) => entry.side ?? []) : [],
      meant: meant.includes(card),
      ...disclosed(game.keys, card),
    };
  });
  return { faces, log, clue: log[place], meant: meant.flatMap((card) => game.words[card] ?? []) };
}

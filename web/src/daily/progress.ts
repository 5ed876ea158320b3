import type { Visit } from "../room/context";
import { attemptAt, noteAttempt, today, type Board } from "./attempts";

function boardOf({ room: { game, settings } }: Visit): Board | null {
  return game?.daily
    ? { language: settings.language, seat: game.daily.seat, date: game.daily.date }
    : null;
}

/** As the game is drawn and not after, so that its result can show the streak that it has made. */
export function noteProgress(visit: Visit) {
  const { room, me, welcome } = visit;
  const board = boardOf(visit);
  if (!board || me?.seat !== board.seat || !room.game?.covers.some(Boolean)) return;
  const known = attemptAt(board) ?? { room: welcome.room ?? "", onTime: board.date === today() };
  if (known.room !== welcome.room || known.score !== undefined) return;
  const { outcome } = room.game;
  noteAttempt(board, { ...known, moved: true, score: outcome ? (outcome.score ?? 0) : undefined });
}

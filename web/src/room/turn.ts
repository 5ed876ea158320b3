/** What the log says of the turn in hand, and of the one before. */

import type { Entry, GameView } from "../protocol";
import { t, type TextKey } from "../text";

/** Its place in the log. */
export const latestClue = (game: GameView) => game.log.map(({ kind }) => kind).lastIndexOf("clue");

/** How many of the clue's number are still to be guessed. After 0 or ∞ nobody counts. */
export function guessesOwed(game: GameView): number | undefined {
  const number = game.clue?.number;
  if (!number || number === "unlimited") return;
  const made = game.log.slice(latestClue(game)).filter(({ kind }) => kind === "guess");
  return Math.max(0, number - made.length);
}

export const isExtraGuess = (game: GameView) => guessesOwed(game) === 0;

export interface Ending {
  entry: Entry;
  why: string;
}

/** The move that ended the last turn. The end of the game has an explanation of its own. */
export function lastEnding(game: GameView): Ending | undefined {
  if (game.outcome) return;
  const past = game.phase === "guess" ? game.log.slice(0, latestClue(game)) : game.log;
  const entry = past.filter(reasonOf).at(-1);
  const reason = entry && reasonOf(entry);
  if (!reason || entry.sudden_death) return;
  return { entry, why: t(reason, { name: entry.by ?? t("someone") }) };
}

/** Why the turn ended, if this was its last move. */
function reasonOf({ kind, side, word, identity }: Entry): TextKey | undefined {
  if (kind === "end_turn") return "why.stopped";
  if (kind === "penalty") return "why.penalty";
  if (kind === "time_out" && !word) return "why.time";
  if (kind !== "guess" || !identity || identity === "assassin") return;
  return identity === side ? "why.guesses" : `why.${identity}`;
}

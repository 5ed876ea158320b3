import type { GameView } from "../protocol";

/** What a move says about the game that its sender saw, so that a stale one is refused. */
export const seen = (game: GameView) => ({ game: game.id, step: game.step });

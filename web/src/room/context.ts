import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Answer, Command } from "../net/connection";
import type { Action, ChatLine, GameView, Welcome } from "../protocol";
import type { Viewpoint } from "./seats";

export type Panel =
  | "menu"
  | "invite"
  | "people"
  | "settings"
  | "chat"
  | "missions"
  | "history"
  | "replay"
  | "rules"
  | "you"
  | "preferences";

/** The room as this browser sees it, and its means to act there. */
export interface Visit extends Viewpoint {
  welcome: Welcome;
  chat: ChatLine[];
  unread: number;
  spacious: boolean; // the game has the roster and the chat beside its board
  can: (action: Action) => boolean;
  send: (command: Command) => Promise<boolean>; // a refusal is shown, and gives false
  request: (command: Command) => Promise<Answer>;
  open: (panel: Panel | null) => void;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("This belongs inside a room.");
  return visit;
}

/** What a move says about the game that its sender saw, so that a stale one is refused. */
export const seen = (game: GameView) => ({ game: game.id, step: game.step });

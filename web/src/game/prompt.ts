import type { GameView, Mode, RoomView, Side } from "../protocol";
import type { Visit } from "../room/context";
import { KEY_SEAT, nameOf, sitting } from "../room/seats";
import { listOf, t } from "../text";
import { explanation, verdict, type Headline } from "./outcome";

/** Whose turn it is, and for what. The same for everyone. */
export function headline(game: GameView, mode: Mode): Headline {
  if (game.outcome) return verdict(game.outcome, mode);
  if (game.phase === "sudden_death") return { text: t("turn.sudden_death"), tone: "assassin" };
  if (game.phase === "cover" && mode === "coop") return { text: t("turn.dummy"), tone: "blue" };
  const side = game.guessers[0] ?? game.turn;
  if (!side) return { text: t("turn.either"), tone: "agent" };
  if (game.phase === "guess") return { text: t(`turn.guess.${side}`), tone: side };
  if (game.phase === "clue") return { text: t(`turn.clue.${side}`), tone: side };
  return { text: t("turn.penalty"), tone: side };
}

/** What this person should do now, or whom they are waiting for. */
export function instruction(game: GameView, visit: Visit): string {
  const { room, you, me, can } = visit;
  const { mode } = room.settings;
  if (game.outcome) return explanation(game.outcome, mode);
  if (game.challenge) {
    const name = nameOf(room, game.challenge.by);
    if (can("answer_challenge")) return t("do.answerChallenge", { name });
    if (can("vote")) return t("do.vote", { name });
    return t(game.challenge.voters ? "wait.vote" : "wait.challenge", { name });
  }
  if (can("answer_rival")) return t("do.answerRival", { word: you?.question?.word });
  if (can("give_clue")) {
    if (me?.seat === "table") return t("do.tableClue");
    return t(mode === "duet" ? "do.duetClue" : "do.clue");
  }
  if (can("cover")) return t(mode === "coop" ? "do.coverDummy" : "do.coverOwn");
  if (can("guess")) return guessing(game, visit);
  if (game.phase === "guess" && you?.side === game.turn) return t("wait.quietly");
  if (game.phase === "clue") return t("wait.clue", { names: keyHolders(room, game.clue_givers) });
  if (game.coverer) return t("wait.cover", { names: keyHolders(room, [game.coverer]) });
  return me
    ? `${t("wait.guess")} ${t("you.are", { seat: t(`seat.${me.seat}`) })}`
    : t("wait.guess");
}

function guessing(game: GameView, { me, you, can }: Visit): string {
  if (game.phase === "sudden_death") return t("do.suddenDeath");
  if (can("end_turn")) return t("do.guessAgain");
  if (me?.seat === "both_operative") return t(game.turn === "red" ? "do.guessRed" : "do.guessBlue");
  return t(you?.side && game.partners[you.side] !== you.side ? "do.duetGuess" : "do.guess");
}

function keyHolders(room: RoomView, sides: Side[]): string {
  const seats = sides.map((side) => KEY_SEAT[side]);
  const names = sitting(room, ...seats).map(({ name, connected }) =>
    connected ? name : `${name} (${t("person.away")})`,
  );
  return listOf(names.length ? names : seats.map((seat) => t(`seat.${seat}`)));
}

import { isPicture } from "../pictures";
import type { GameView, RoomView, Side } from "../protocol";
import type { Visit } from "./context";
import { isSharedScreen, KEY_SEAT, nameOf, SEAT_SIDE, sitting, type Viewpoint } from "./seats";
import { isTextKey, listOf, t, type TextKey } from "../text";
import { explanation, verdict, type Headline } from "./outcome";
import { isExtraGuess, lastEnding, type Ending } from "./turn";

/** Some sentences have a form for a board with pictures, which says "card" for "word". */
export function forCards(game: GameView, key: TextKey): TextKey {
  const other = `${key}.cards`;
  return game.words.some(isPicture) && isTextKey(other) ? other : key;
}

/** Whose turn it is, and for what. */
export function headline(game: GameView, { room, you, me }: Viewpoint): Headline {
  const { mode } = room.settings;
  if (game.outcome) return verdict(game.outcome, mode, me && SEAT_SIDE[me.seat]);
  if (game.phase === "sudden_death") return { text: t("turn.sudden_death"), tone: "assassin" };
  if (game.phase === "cover" && mode === "coop") return { text: t("turn.dummy"), tone: "blue" };
  const side = game.guessers[0] ?? game.turn;
  if (!side) return { text: t("turn.either"), tone: "agent" };
  if (game.phase !== "guess" && game.phase !== "clue")
    return { text: t("turn.penalty"), tone: side };

  const { phase } = game;
  const mine = !isSharedScreen(me) && you?.can.includes(phase === "clue" ? "give_clue" : "guess");
  const [only, ...others] = side === "a" || side === "b" ? sitting(room, KEY_SEAT[side]) : [];
  if (mine) return { text: t(`turn.${phase}.you`), tone: side };
  if (only && !others.length)
    return { text: t(`turn.${phase}.name`, { name: only.name }), tone: side };
  return { text: t(`turn.${phase}.${side}`), tone: side };
}

/** What this person should do now, or whom they are waiting for. */
export function instruction(game: GameView, visit: Visit): string {
  const { room, you, me, can } = visit;
  const { mode } = room.settings;
  if (game.outcome && game.daily) {
    const [score, { par }] = [game.outcome.score ?? 0, game.daily];
    const against = score > par ? "daily.beaten" : score === par ? "daily.matched" : "daily.toBeat";
    const why =
      game.outcome.score === null
        ? t(game.outcome.reason === "agents" ? "reason.agents.blue" : "reason.assassin")
        : t("daily.scoring");
    const points = t("daily.points", { count: score });
    return score ? `${points} · ${t(against, { par })} · ${why}` : why;
  }
  if (game.outcome) return explanation(game.outcome, mode);
  if (game.challenge) {
    const name = nameOf(room, game.challenge.by);
    if (can("answer_challenge")) {
      return t(game.challenge.jury ? "do.answerChallenge" : "do.answerChallenge.referee", { name });
    }
    if (can("vote")) return t("do.vote", { name });
    return t(game.challenge.voters ? "wait.vote" : "wait.challenge", { name });
  }
  if (can("answer_rival")) return t("do.answerRival", { word: you?.question?.word });
  if (can("give_clue")) {
    if (isSharedScreen(me)) return t("do.spokenClue");
    return t(forCards(game, mode === "duet" ? "do.duetClue" : "do.clue"));
  }
  if (can("cover")) return t(mode === "coop" ? "do.coverDummy" : "do.coverOwn");
  if (can("guess")) return t(forCards(game, guessing(game, visit)), { number: game.clue?.number });
  if (game.phase === "sudden_death" && you?.side) return t("wait.nothingToFind");
  if (game.phase === "guess" && you?.side === game.turn) return t("wait.meant");
  const ending = lastEnding(game);
  const ours = ending && isOwn(ending, visit) ? `${t("ended.yours", { why: ending.why })} ` : "";
  if (game.phase === "clue")
    return ours + t("wait.clue", { names: keyHolders(room, game.clue_givers) });
  if (game.coverer) return ours + t("wait.cover", { names: keyHolders(room, [game.coverer]) });
  if (ours) return ours;
  return me
    ? `${t("wait.guess")} ${t("you.are", { seat: t(`seat.${me.seat}`) })}`
    : t("wait.guess");
}

const isOwn = ({ entry }: Ending, { me }: Viewpoint) => me && SEAT_SIDE[me.seat] === entry.side;

/** Until the next clue, why the last turn ended: for all whose instruction does not say it. */
export function turnNews(game: GameView, viewpoint: Viewpoint): string | undefined {
  const ending = game.clue ? undefined : lastEnding(game);
  if (!ending) return;
  const told = isOwn(ending, viewpoint) && !viewpoint.you?.duty && game.phase !== "sudden_death";
  return told ? undefined : t("ended", { why: ending.why });
}

function guessing(game: GameView, { room, me, you, can }: Visit): TextKey {
  if (game.phase === "sudden_death") return "do.suddenDeath";
  if (isExtraGuess(game)) return "do.guessExtra";
  if (can("end_turn")) return "do.guessAgain";
  if (me?.seat === "both_operative") return game.turn === "red" ? "do.guessRed" : "do.guessBlue";
  if (game.daily) return "do.dailyGuess";
  if (you?.side && game.partners[you.side] !== you.side) return "do.duetGuess.plain";
  return me && sitting(room, me.seat).length > 1 ? "do.suggest" : "do.reveal";
}

function keyHolders(room: RoomView, sides: Side[]): string {
  const seats = sides.map((side) => KEY_SEAT[side]);
  const names = sitting(room, ...seats).map(({ name, connected }) =>
    connected ? name : `${name} (${t("person.away")})`,
  );
  return listOf(names.length ? names : seats.map((seat) => t(`seat.${seat}`)));
}

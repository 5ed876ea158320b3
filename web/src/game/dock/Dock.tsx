import "./dock.css";
import { cardName } from "../../pictures";
import type { GameView } from "../../protocol";
import { Claims } from "../../room/Claims";
import { useVisit, type Visit } from "../../room/context";
import { isSharedScreen } from "../../room/seats";
import { t } from "../../text";
import { ChallengeChoices, RivalQuestion } from "./Disputes";
import { ClueForm } from "./ClueForm";
import { CoverChoices, GuessChoices, SwapChoices } from "./Confirming";
import { DailyResult } from "./DailyResult";
import { Extras } from "./Extras";
import { NextGame } from "./NextGame";
import { forCards, instruction } from "../../room/prompt";
import { SpokenClue } from "./SpokenClue";
import type { DockProps } from "../usePicking";
import { Vacancy } from "./Vacancy";
import { Winners } from "./Winners";

/** Under the board: what to do now, and the buttons that do it. */
export function Dock(props: DockProps) {
  const visit = useVisit();
  const { game, picking } = props;
  const swapping = picking.purpose === "swap";
  const warning = game.outcome ? null : warningOf(game, visit);
  return (
    <section class={game.outcome ? "dock over" : "dock"} aria-label={t("dock")}>
      {visit.can("check_clue") && !swapping ? (
        <ClueForm {...props} />
      ) : (
        <>
          <Hint {...props} />
          <Choices {...props} />
          {!swapping && !game.outcome && <Extras {...props} />}
        </>
      )}
      {warning && <p class="dock-warning">{warning}</p>}
      <Claims />
      {!game.outcome && <Vacancy game={game} />}
    </section>
  );
}

function Hint({ game, picking }: DockProps) {
  const visit = useVisit();
  const { overtaken } = picking;
  if (overtaken && !game.challenge && !game.outcome) {
    const key = game.guessers.length ? "overtaken.again" : "overtaken.over";
    return (
      <p class="dock-hint" data-way="insist" role="status">
        {t(key, { name: overtaken.by, word: cardName(game.words[overtaken.card] ?? "") })}
      </p>
    );
  }
  const swapping = picking.purpose === "swap";
  const shared = !visit.me || isSharedScreen(visit.me);
  return (
    <p class="dock-hint">
      {shared && game.outcome && <Winners game={game} />}
      {swapping ? t(forCards(game, "do.swap")) : instruction(game, visit)}
    </p>
  );
}

function warningOf({ clock, mistakes, tokens }: GameView, { can }: Visit): string | null {
  if (clock?.paused) {
    return `${t(clock.idle ? "clock.idle" : "clock.paused")} ${t(can("pause") ? "clock.yours" : "clock.theirs")}`;
  }
  if (mistakes !== 0 || !tokens) return null;
  return t(tokens > 1 ? "mistakes.costly" : "mistakes.fatal");
}

function Choices(props: DockProps) {
  const { you, can } = useVisit();
  const { game, picking } = props;
  if (game.outcome)
    return game.daily ? <DailyResult {...props} daily={game.daily} /> : <NextGame {...props} />;
  if (game.challenge) return <ChallengeChoices game={game} challenge={game.challenge} />;
  if (you?.question && can("answer_rival"))
    return <RivalQuestion game={game} question={you.question} />;
  if (picking.purpose === "swap") return <SwapChoices {...props} />;
  if (picking.purpose === "cover") return <CoverChoices {...props} />;
  if (picking.purpose === "guess") return <GuessChoices {...props} />;
  return can("give_clue") ? <SpokenClue key={game.step} game={game} /> : null;
}

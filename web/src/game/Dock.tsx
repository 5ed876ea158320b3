import "./dock.css";
import { useVisit } from "../room/context";
import { t } from "../text";
import { ChallengeChoices, RivalQuestion } from "./Disputes";
import { ClueForm } from "./ClueForm";
import { CoverChoices, GuessChoices, SwapChoices } from "./Confirming";
import { Extras } from "./Extras";
import { NextGame } from "./NextGame";
import { instruction } from "./prompt";
import { SpokenClue } from "./SpokenClue";
import type { DockProps } from "./usePicking";
import { Vacancy } from "./Vacancy";

/** Under the board: what to do now, and the buttons that do it. */
export function Dock(props: DockProps) {
  const visit = useVisit();
  const { game, picking } = props;
  const swapping = picking.purpose === "swap";
  return (
    <section class={game.outcome ? "dock over" : "dock"} aria-label={t("dock")}>
      {visit.can("check_clue") && !swapping ? (
        <ClueForm {...props} />
      ) : (
        <>
          <p class="dock-hint">{swapping ? t("do.swap") : instruction(game, visit)}</p>
          <Choices {...props} />
          {!swapping && <Extras {...props} />}
        </>
      )}
      {!game.outcome && <Vacancy game={game} />}
    </section>
  );
}

function Choices(props: DockProps) {
  const { you, can } = useVisit();
  const { game, picking } = props;
  if (game.outcome) return <NextGame />;
  if (game.challenge) return <ChallengeChoices game={game} challenge={game.challenge} />;
  if (you?.question && can("answer_rival"))
    return <RivalQuestion game={game} question={you.question} />;
  if (picking.purpose === "swap") return <SwapChoices {...props} />;
  if (picking.purpose === "cover") return <CoverChoices {...props} />;
  if (picking.purpose === "guess") return <GuessChoices {...props} />;
  return can("give_clue") ? <SpokenClue key={game.step} game={game} /> : null;
}

import "./status.css";
import { missionName } from "../../missions/names";
import type { GameView } from "../../protocol";
import { useVisit } from "../../room/context";
import { isSharedScreen } from "../../room/seats";
import { t } from "../../text";
import { Emblem } from "../../ui/Emblem";
import { useFit } from "../../ui/useFit";
import { Clock } from "./Clock";
import { ClueText } from "../../board/ClueText";
import { headline, turnNews } from "../../room/prompt";
import { guessesOwed } from "../../room/turn";

/** In Latin letters. A Japanese one is as wide as two. */
const widthOf = (text: string) => text.replace(/[\u3000-\u9fff\uff00-\uffef]/g, "..").length;

export function Status({ game }: { game: GameView }) {
  const visit = useVisit();
  const { me } = visit;
  const { text, tone } = headline(game, visit);
  const fit = useFit();
  const seat = me && !isSharedScreen(me) && t("you.are", { seat: t(`seat.${me.seat}`) });
  const line = turnNews(game, visit) ?? (seat && game.mission ? missionName(game.mission) : seat);
  return (
    <div
      class={game.outcome ? "status over" : game.clue ? "status clued" : "status"}
      data-tone={tone}
    >
      <h1 tabIndex={-1} style={{ "--letters": widthOf(text) }}>
        {tone && tone !== "a" && tone !== "b" && <Emblem of={tone} />}
        {text}
      </h1>
      {game.clue && (
        <>
          <p class="status-clue">
            <span ref={fit}>
              <ClueText {...game.clue} />
            </span>
          </p>
          <p class="status-guesses">{guessesText(game)} </p>
        </>
      )}
      {!game.clue && !game.outcome && line && <p class="status-seat">{line}</p>}
      {!game.outcome && <Clock game={game} />}
    </div>
  );
}

function guessesText(game: GameView): string {
  const owed = guessesOwed(game);
  if (owed === 0) return t("guesses.extra");
  const counted = owed !== undefined && game.guesses_left !== null;
  return counted ? t("guesses.owed", { count: owed }) : t("guesses.unlimited");
}

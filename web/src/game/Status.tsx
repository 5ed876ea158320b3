import "./status.css";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Emblem } from "../ui/Emblem";
import { useFit } from "../ui/useFit";
import { Clock } from "./Clock";
import { ClueText } from "./ClueText";
import { headline } from "./prompt";

export function Status({ game }: { game: GameView }) {
  const { room, me } = useVisit();
  const { text, tone } = headline(game, room.settings.mode);
  const fit = useFit();
  const guesses = game.guesses_left;
  return (
    <div
      class={game.outcome ? "status over" : game.clue ? "status clued" : "status"}
      data-tone={tone}
    >
      <h1 style={{ "--letters": text.length }}>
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
          <p class="status-guesses">
            {guesses === null ? t("guesses.unlimited") : t("guesses.left", { count: guesses })}
          </p>
        </>
      )}
      {!game.clue && !game.outcome && me && me.seat !== "table" && (
        <p class="status-seat">{t("you.are", { seat: t(`seat.${me.seat}`) })}</p>
      )}
      {!game.outcome && <Clock game={game} />}
    </div>
  );
}

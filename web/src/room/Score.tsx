import "./score.css";
import type { GameView, Identity } from "../protocol";
import { t } from "../text";
import { Emblem } from "../ui/Emblem";
import { Icon } from "../ui/Icon";

const COUNTED = ["red", "blue", "agent"] satisfies Identity[];

export function Score({ game }: { game: GameView }) {
  return (
    <ul class="score">
      {COUNTED.map((identity) => {
        const left = game.agents_left[identity];
        return (
          left !== undefined && (
            <li key={identity} data-tone={identity} title={t(`left.${identity}`)}>
              <Emblem of={identity} />
              <span>{t(`left.${identity}`)}</span> <b>{left}</b>
            </li>
          )
        );
      })}
      {game.tokens !== null && (
        <li data-tone="bystander" title={t("left.tokens")}>
          <Icon name="hourglass" />
          <span>{t("left.tokens")}</span> <b>{game.tokens}</b>
        </li>
      )}
      {/* With as many as there are turns, they cannot run out first. */}
      {game.mistakes !== null && game.mistakes < (game.tokens ?? 0) && (
        <li data-tone={game.mistakes ? "bystander" : "assassin"} title={t("left.mistakes")}>
          <Icon name="close" />
          <span>{t("left.mistakes")}</span> <b>{game.mistakes}</b>
        </li>
      )}
    </ul>
  );
}

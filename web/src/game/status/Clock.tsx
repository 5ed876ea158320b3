import "./clock.css";
import { useSecondsUntil } from "../../net/clock";
import type { GameView } from "../../protocol";
import { seen, useVisit } from "../../room/context";
import { isSolo } from "../../room/seats";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { minutes } from "../../ui/Countdown";
import { Icon } from "../../ui/Icon";

const LOW_SECONDS = 10;

export function Clock({ game }: { game: GameView }) {
  const { room, can, send } = useVisit();
  const { clock } = game;
  const counted = useSecondsUntil(clock?.ends_at ?? null) ?? Math.ceil(clock?.left ?? 0);
  // Our idea of the server's time lags a little, which would overfill a fresh glass.
  const left = Math.min(counted, clock?.seconds ?? 0);
  return (
    <div class="clock">
      {clock && (
        <span
          class={left <= LOW_SECONDS ? "clock-face low" : "clock-face"}
          role="timer"
          style={{ "--sand": left / clock.seconds }}
        >
          {!can("pause") && <Icon name={clock.paused ? "pause" : "hourglass"} />}
          {minutes(left)}
        </span>
      )}
      <span class="unseen" role="status">
        {clock && left <= LOW_SECONDS && t(left ? "clock.low" : "clock.out")}
      </span>
      {clock && can("pause") ? (
        <Button
          kind="quiet"
          icon={clock.paused ? "play" : "pause"}
          label={t(clock.paused ? "clock.resume" : "clock.pause")}
          onPress={() => send({ type: "pause", game: game.id, paused: !clock.paused })}
        />
      ) : (
        can("turn_hourglass") &&
        !isSolo(room) && (
          <Button
            kind="quiet"
            icon="hourglass"
            label={t("clock.turn")}
            onPress={() => send({ type: "turn_hourglass", ...seen(game) })}
          />
        )
      )}
    </div>
  );
}

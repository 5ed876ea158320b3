import { useVisit } from "../room/context";
import { stillNeeded, waitingForStart } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { FillSeats, Unfamiliar } from "../people/Computers";

export function StartBar() {
  const { room, can, send } = useVisit();
  const missing = room.missing.length > 0;
  const ready = !missing || room.settings.slow;
  return (
    <div class="start-bar">
      <div class="stack" role="status">
        <p>
          {missing ? stillNeeded(room) : can("start") ? t("lobby.ready") : waitingForStart(room)}
        </p>
        <Unfamiliar />
      </div>
      <div class="row fill">
        <FillSeats />
        {can("start") && (ready || can("configure")) && (
          <Button
            kind={ready ? "main" : "plain"}
            icon="play"
            onPress={() => send({ type: "start" })}
          >
            {t("start")}
          </Button>
        )}
      </div>
    </div>
  );
}

import { useVisit } from "../room/context";
import { waitingForStart } from "../room/seats";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { FillSeats, Unfamiliar } from "../people/Computers";

export function Start() {
  const { room, send } = useVisit();
  const ready = !room.missing.length || room.settings.slow;
  return (
    <Button kind={ready ? "main" : "plain"} icon="play" onPress={() => send({ type: "start" })}>
      {t("start")}
    </Button>
  );
}

export function StartBar() {
  const { room, can } = useVisit();
  const missing = listOf(room.missing.map((seat) => t(`seat.${seat}`)));
  return (
    <div class="start-bar">
      <div class="stack" role="status">
        <p>
          {missing
            ? t("start.missing", { seats: missing })
            : can("start")
              ? t("start.ready")
              : waitingForStart(room)}
        </p>
        <Unfamiliar />
      </div>
      <div class="row fill">
        <FillSeats />
        {can("start") && <Start />}
      </div>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useMayHaveSeat } from "../room/Claims";
import { useVisit } from "../room/context";
import { isSharedScreen, roleOf, waitingForStart } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Start } from "./StartBar";
import { TakeSeat } from "../people/TakeSeat";

/** The one thing for this person to do now. */
export function NextStep() {
  const visit = useVisit();
  const { room, you, me, can, open } = visit;
  const step = (text: string, button?: ComponentChildren) => (
    <div class="next-step">
      <p>{text}</p>
      {button}
    </div>
  );
  if (useMayHaveSeat(visit)) return null;
  if (!you || !me) return step(t("lobby.display"));
  if (isSharedScreen(me)) return step(t("lobby.screen"));
  if (you.groups) return step(t("lobby.groups"));

  if (you.group) return step(t("lobby.group"));

  if (me.seat === "undecided") {
    // Guessing is the easier start, and there is always room for one more at it.
    const guessing = [...room.missing, ...room.seats].filter(
      (seat) => roleOf(seat) !== "spymaster",
    );
    const wanted = [
      ...guessing.filter((seat) => room.missing.includes(seat)),
      ...room.missing,
      ...guessing,
    ];
    const seat = wanted.find((it) => you.open_seats.includes(it));
    if (!seat) return step(t("refusal.teams_locked"));
    return step(
      t("lobby.undecided", { seat: t(`seat.${seat}`) }),
      <TakeSeat seat={seat} label={t("people.join")} />,
    );
  }
  if (!room.missing.length) {
    return can("start") ? step(t("lobby.ready"), <Start />) : step(waitingForStart(room));
  }
  if (room.settings.slow && can("start")) return step(t("lobby.slow"), <Start />);
  return step(
    t("lobby.seated", { seat: t(`seat.${me.seat}`) }),
    <Button kind="main" icon="link" onPress={() => open("invite")}>
      {t("panel.invite")}
    </Button>,
  );
}

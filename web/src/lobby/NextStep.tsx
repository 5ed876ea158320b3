import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LessonButton } from "../lesson/LessonButton";
import { useMayHaveSeat } from "../room/Claims";
import { useVisit } from "../room/context";
import { MainRoomLink } from "../room/MainRoomLink";
import { holdsKey, isSharedScreen, roleOf } from "../room/seats";
import { isNewcomer } from "../state/learning";
import { t } from "../text";
import { Button } from "../ui/Button";
import { isClass, SplitRoom } from "../people/SplitRoom";
import { TakeSeat } from "../people/TakeSeat";

/** The one thing for this person to do now. */
export function NextStep() {
  const visit = useVisit();
  const { room, you, me, can, open } = visit;
  const [newcomer] = useState(isNewcomer); // kept, or the lesson would vanish at its last step
  const step = (text: string, button?: ComponentChildren, lesson?: ComponentChildren) => (
    <div class="next-step">
      <p>{text}</p>
      {button}
      {lesson}
      {isClass(room) && <SplitRoom />}
      <MainRoomLink />
    </div>
  );
  if (useMayHaveSeat(visit)) return null;
  if (!you || !me) return step(t("lobby.display"));
  if (isSharedScreen(me)) return step(t("lobby.screen"));
  if (you.groups) return step(t("lobby.groups"));
  if (you.group) return step(t("lobby.group"));

  const role =
    room.settings.mode === "duet" ? "duet" : holdsKey(me.seat) ? "spymaster" : "operative";
  const offered = newcomer || (!can("configure") && !room.tally.games);
  const lesson = offered && <LessonButton role={role} />;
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
    if (!seat) return step(t("refusal.teams_locked"), null, lesson);
    return step(
      t("lobby.undecided", { seat: t(`seat.${seat}`) }),
      <TakeSeat seat={seat} label={t("people.join")} />,
      !can("configure") && lesson,
    );
  }
  const seat = t(`seat.${me.seat}`);
  if (!can("configure") || !room.missing.length) {
    return step(
      t(room.seats.includes(me.seat) ? `lobby.${role}` : "you.are", { seat }),
      null,
      lesson,
    );
  }
  return step(
    room.settings.slow ? t("lobby.slow") : t("lobby.seated", { seat }),
    <Button kind="main" icon="link" onPress={() => open("invite")}>
      {t("panel.invite")}
    </Button>,
  );
}

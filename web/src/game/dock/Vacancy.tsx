import { FillSeats } from "../../people/Computers";
import { TakeSeat } from "../../people/TakeSeat";
import type { GameView } from "../../protocol";
import { useMayHaveSeat } from "../../room/Claims";
import { useVisit } from "../../room/context";
import { isSharedScreen, nameOf, stillNeeded } from "../../room/seats";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { SureButton } from "../../ui/Confirmation";

/** A seat is empty in mid-game: the ways to carry on, or who has them. */
export function Vacancy({ game }: { game: GameView }) {
  const { room, you, me, can, send, open } = useVisit();
  const [seat] = room.missing;
  if (useMayHaveSeat(useVisit()) || !seat) return null;
  const offered = me?.seat === "undecided" && you?.open_seats.includes(seat);
  const mayChange = can("assign_seat") || room.missing.some((it) => you?.open_seats.includes(it));

  return (
    <div class="vacancy warning" role="status">
      <p>
        {stillNeeded(room)}{" "}
        {!mayChange && room.host !== null && t("vacancy.byHost", { name: nameOf(room, room.host) })}
      </p>
      {offered ? (
        <TakeSeat seat={seat} />
      ) : room.settings.slow && me ? (
        <Button onPress={() => open("invite")}>{t("panel.invite")}</Button>
      ) : (
        <>
          {(mayChange || isSharedScreen(me)) && (
            <Button onPress={() => open("people")}>
              {t(isSharedScreen(me) ? "vacancy.codes" : "vacancy.seats")}
            </Button>
          )}
          <FillSeats />
          {game.stranded.length > 0 && can("abandon") && (
            <SureButton
              action={t("menu.abandon")}
              consequence={t("menu.abandon.sure")}
              onPress={() => send({ type: "abandon", game: game.id })}
            />
          )}
        </>
      )}
    </div>
  );
}

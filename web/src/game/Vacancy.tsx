import { FillSeats } from "../lobby/Computers";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";

/** A seat has emptied in mid-game: the ways to carry on. */
export function Vacancy({ game }: { game: GameView }) {
  const { room, me, can, send, open } = useVisit();
  if (!room.missing.length) return null;

  async function dealAgain() {
    if (await confirmed(t("vacancy.deal"), t("menu.abandon.sure"))) {
      await send({ type: "abandon", game: game.id });
    }
  }

  return (
    <div class="vacancy warning" role="status">
      <p>{t("start.missing", { seats: listOf(room.missing.map((seat) => t(`seat.${seat}`))) })}</p>
      {me && (
        <Button onPress={() => open("people")}>
          {t(me.seat === "table" ? "vacancy.codes" : "vacancy.seats")}
        </Button>
      )}
      <FillSeats />
      {game.stranded.length > 0 && can("abandon") && (
        <Button onPress={dealAgain}>{t("vacancy.deal")}</Button>
      )}
    </div>
  );
}

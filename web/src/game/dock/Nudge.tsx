import type { GameView } from "../../protocol";
import { useVisit } from "../../room/context";
import { turnPushOn } from "../../ui/push";
import { link, roomPath } from "../../route";
import { preferences } from "../../state/preferences";
import { useStore } from "../../state/store";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Share } from "../../ui/Share";

/** Over days, nobody is watching: tell the others that it is their move, and hear of your own. */
export function Nudge({ game }: { game: GameView }) {
  const { room, you, me, welcome } = useVisit();
  const { notification } = useStore(preferences);
  const waiting = me && room.seats.includes(me.seat) && !you?.duty && !you?.can.includes("hurry");
  if (!room.settings.slow || !waiting || game.outcome || game.hurried) return null;
  return (
    <>
      {!room.missing.length && (
        <Share
          kind="main"
          text={t("nudge.text")}
          url={link(roomPath(welcome.room ?? ""), welcome.address)}
        >
          {t("nudge")}
        </Share>
      )}
      {!notification && (
        <Button kind="quiet" icon="bell" onPress={turnPushOn}>
          {t("nudge.me")}
        </Button>
      )}
    </>
  );
}

import { Unfamiliar } from "../lobby/Computers";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Button } from "../ui/Button";

export function NextGame() {
  const { room, me, can, send, open } = useVisit();
  const atTable = me?.seat === "table";
  return (
    <>
      {can("start") && (
        <div class="dock-actions even">
          {atTable && <strong>{t("next.same")}</strong>}
          <Button kind="main" onPress={() => send({ type: "start" })}>
            {t(atTable ? "next.same.yes" : "next")}
          </Button>
          {atTable ? (
            <Button onPress={() => send({ type: "open_lobby", new_spymasters: true })}>
              {t("next.same.no")}
            </Button>
          ) : (
            room.settings.mode !== "duet" && (
              <Button onPress={() => send({ type: "start", rotate: true })}>
                {t("next.rotate")}
              </Button>
            )
          )}
        </div>
      )}
      <div class="dock-extras">
        <Button kind="quiet" icon="play" onPress={() => open("replay")}>
          {t("panel.replay")}
        </Button>
        {can("open_lobby") && (
          <Button kind="quiet" icon="people" onPress={() => send({ type: "open_lobby" })}>
            {t("next.lobby")}
          </Button>
        )}
      </div>
      <Unfamiliar />
    </>
  );
}

import { useEffect, useState } from "preact/hooks";
import { Unfamiliar } from "../../people/Computers";
import { isSharedScreen, isSolo, nameOf, waitingForStart } from "../../room/seats";
import { useVisit } from "../../room/context";
import { listOf, t } from "../../text";
import { Button } from "../../ui/Button";
import { SureButton } from "../../ui/Confirmation";
import type { DockProps } from "../usePicking";
import { Extras } from "./Extras";

// These buttons appear where "Reveal" was, and a late press must not sweep the result away.
const SETTLING_MS = 1200;

export function NextGame({ game, picking }: DockProps) {
  const { room, me, can, send, open } = useVisit();
  const shared = isSharedScreen(me);
  const [disabled, setDisabled] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDisabled(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  const names = listOf(room.next_spymasters.map((id) => nameOf(room, id)));
  const { mission } = game;

  return (
    <>
      {can("start") && (
        <div class="dock-actions even">
          {shared && <strong>{t("next.same")}</strong>}
          {mission && (
            <Button kind="main" icon="map" disabled={disabled} onPress={() => open("missions")}>
              {t("panel.missions")}
            </Button>
          )}
          <Button
            kind={mission ? "plain" : "main"}
            disabled={disabled}
            onPress={() => send({ type: "start" })}
          >
            {t(shared ? "next.same.yes" : mission ? "next.again" : "next")}
          </Button>
          {shared ? (
            <Button
              disabled={disabled}
              onPress={() => send({ type: "open_lobby", new_spymasters: true })}
            >
              {t("next.same.no")}
            </Button>
          ) : (
            names &&
            !isSolo(room) && (
              <SureButton
                disabled={disabled}
                action={t("next.rotate")}
                consequence={t("next.rotate.sure", { names })}
                onPress={() => send({ type: "start", rotate: true })}
              />
            )
          )}
        </div>
      )}
      <Extras game={game} picking={picking}>
        {me && !can("start") && <small>{waitingForStart(room)}</small>}
        {can("open_lobby") && !(mission && isSolo(room)) && (
          <Button kind="quiet" icon="people" onPress={() => send({ type: "open_lobby" })}>
            {t("next.lobby")}
          </Button>
        )}
      </Extras>
      <Unfamiliar />
    </>
  );
}

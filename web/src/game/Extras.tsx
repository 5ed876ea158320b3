import type { ComponentChildren } from "preact";
import type { Command } from "../net/connection";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import type { DockProps } from "./Dock";
import { seen } from "./move";

/** The moves that a game seldom needs, kept small. */
export function Extras({ game, picking, children }: DockProps & { children?: ComponentChildren }) {
  const { you, me, can, send, open } = useVisit();

  const grave = (command: Command & { type: "challenge" | "own_up" | "retire" }) =>
    can(command.type) && (
      <Button
        kind="quiet"
        icon="flag"
        onPress={async () =>
          (await confirmed(t(command.type), t(`${command.type}.sure`))) && send(command)
        }
      >
        {t(command.type)}
      </Button>
    );

  return (
    <div class="dock-extras">
      {children}
      {grave({ type: "challenge", ...seen(game) })}
      {grave({ type: "own_up", game: game.id })}
      {grave({ type: "retire", ...seen(game) })}
      {you?.owned_up && <small>{t("own_up.done")}</small>}
      {can("swap_word") && (
        <Button kind="quiet" icon="swap" onPress={() => picking.setSwapping(true)}>
          {t("swap")}
        </Button>
      )}
      {me?.seat === "undecided" && (
        <Button kind="main" icon="people" onPress={() => open("people")}>
          {t("people.join")}
        </Button>
      )}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Command } from "../net/connection";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { latestClue } from "./entries";
import { seen } from "./move";
import type { DockProps } from "./usePicking";

/** The moves that a game seldom needs, kept small. */
export function Extras({ game, picking, children }: DockProps & { children?: ComponentChildren }) {
  const { you, me, can, send, open } = useVisit();

  // The guessing goes on while someone makes up their mind, and it is still the same clue.
  const latest = useRef(game);
  latest.current = game;
  const current = () => (latestClue(latest.current) === latestClue(game) ? latest.current : game);

  const grave = (type: "challenge" | "own_up" | "retire", command: () => Command) =>
    can(type) && (
      <Button
        kind="quiet"
        icon="flag"
        onPress={async () => (await confirmed(t(type), t(`${type}.sure`))) && send(command())}
      >
        {t(type)}
      </Button>
    );

  return (
    <div class="dock-extras">
      {children}
      {grave("challenge", () => ({ type: "challenge", ...seen(current()) }))}
      {grave("own_up", () => ({ type: "own_up", game: game.id }))}
      {grave("retire", () => ({ type: "retire", ...seen(game) }))}
      {you?.owned_up && <small>{t("own_up.done")}</small>}
      {can("swap_word") && (
        <Button kind="quiet" icon="swap" onPress={() => picking.setSwapping(true)}>
          {t("swap")}
        </Button>
      )}
      {can("hurry") && (
        <Button kind="quiet" icon="forward" onPress={() => send({ type: "hurry", game: game.id })}>
          {t(can("give_clue") ? "hurry.begin" : "hurry")}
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

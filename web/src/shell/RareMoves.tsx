import type { Command } from "../net/connection";
import type { GameView } from "../protocol";
import { seen, useVisit } from "../room/context";
import { t, type TextKey } from "../text";
import { SureButton } from "../ui/Confirmation";

/** For the menu: the moves that most games never need, and that cannot be taken back. */
export function RareMoves({ game }: { game: GameView }) {
  const { you, can, send, open } = useVisit();
  const moves: [Command & { type: "own_up" | "retire" | "abandon" }, TextKey, TextKey][] = [
    [{ type: "own_up", game: game.id }, "own_up", "own_up.sure"],
    [{ type: "retire", ...seen(game) }, "retire", you?.last_giver ? "retire.last" : "retire.sure"],
    [{ type: "abandon", game: game.id }, "menu.abandon", "menu.abandon.sure"],
  ];
  return moves.map(
    ([command, name, consequence]) =>
      can(command.type) && (
        <SureButton
          key={name}
          kind="danger"
          icon="flag"
          action={t(name)}
          consequence={t(consequence)}
          onPress={async () => (await send(command)) && open(null)}
        />
      ),
  );
}

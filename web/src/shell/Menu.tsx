import type { Command } from "../net/connection";
import type { Action } from "../protocol";
import { t, type TextKey } from "../text";
import { Button } from "../ui/Button";
import { SureButton } from "../ui/Confirmation";
import type { IconName } from "../ui/Icon";
import { seen, useVisit, type Panel } from "../room/context";

const FOR_PLAYERS: [Panel, IconName][] = [
  ["invite", "link"],
  ["people", "people"],
  ["settings", "sliders"],
  ["history", "folder"],
  ["you", "person"],
];
const FOR_ALL: [Panel, IconName][] = [
  ["rules", "help"],
  ["preferences", "globe"],
];

type Rare = [Command & { type: Action }, name: TextKey, consequence: TextKey];

export function Menu() {
  const { you, room, can, send, open } = useVisit();
  const { game } = room;
  const campaign: [Panel, IconName][] = room.campaign ? [["missions", "map"]] : [];
  const panels = you && !game?.daily ? [...FOR_PLAYERS, ...campaign, ...FOR_ALL] : FOR_ALL;
  // What most games never need, and cannot be taken back.
  const rare: Rare[] = [[{ type: "delete_room" }, "menu.delete", "menu.delete.sure"]];
  if (game) {
    rare.unshift(
      [{ type: "own_up", game: game.id }, "own_up", "own_up.sure"],
      [
        { type: "retire", ...seen(game) },
        "retire",
        you?.last_giver ? "retire.last" : "retire.sure",
      ],
      [{ type: "abandon", game: game.id }, "menu.abandon", "menu.abandon.sure"],
    );
  }

  return (
    <div class="menu">
      {panels.map(([panel, icon]) => (
        <Button key={panel} kind="quiet" icon={icon} onPress={() => open(panel)}>
          {t(`panel.${panel}`)}
        </Button>
      ))}
      {rare
        .filter(([{ type }]) => can(type))
        .map(([command, name, consequence]) => (
          <SureButton
            key={name}
            kind="danger"
            icon={command.type === "delete_room" ? "close" : "flag"}
            action={t(name)}
            consequence={t(consequence)}
            onPress={async () => (await send(command)) && open(null)}
          />
        ))}
    </div>
  );
}

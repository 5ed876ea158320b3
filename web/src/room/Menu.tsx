import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import type { IconName } from "../ui/Icon";
import { useVisit, type Panel } from "./context";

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

export function Menu() {
  const { you, room, can, send, open } = useVisit();
  const { game } = room;

  async function abandon(id: string) {
    if (!(await confirmed(t("menu.abandon"), t("menu.abandon.sure")))) return;
    if (await send({ type: "abandon", game: id })) open(null);
  }

  async function deleteRoom() {
    if (await confirmed(t("menu.delete"), t("menu.delete.sure")))
      await send({ type: "delete_room" });
  }

  return (
    <div class="menu">
      {[...(you ? FOR_PLAYERS : []), ...FOR_ALL].map(([panel, icon]) => (
        <Button key={panel} kind="quiet" icon={icon} onPress={() => open(panel)}>
          {t(`panel.${panel}`)}
        </Button>
      ))}
      {game && can("abandon") && (
        <Button kind="danger" icon="flag" onPress={() => abandon(game.id)}>
          {t("menu.abandon")}
        </Button>
      )}
      {can("delete_room") && (
        <Button kind="danger" icon="close" onPress={deleteRoom}>
          {t("menu.delete")}
        </Button>
      )}
    </div>
  );
}

import { RareMoves } from "./RareMoves";
import { t } from "../text";
import { Button } from "../ui/Button";
import { SureButton } from "../ui/Confirmation";
import type { IconName } from "../ui/Icon";
import { useVisit, type Panel } from "../room/context";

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
  const campaign: [Panel, IconName][] = room.campaign ? [["missions", "map"]] : [];

  return (
    <div class="menu">
      {[...(you && !game?.daily ? [...FOR_PLAYERS, ...campaign] : []), ...FOR_ALL].map(
        ([panel, icon]) => (
          <Button key={panel} kind="quiet" icon={icon} onPress={() => open(panel)}>
            {t(`panel.${panel}`)}
          </Button>
        ),
      )}
      {game && <RareMoves game={game} />}
      {can("delete_room") && (
        <SureButton
          kind="danger"
          icon="close"
          action={t("menu.delete")}
          consequence={t("menu.delete.sure")}
          onPress={() => send({ type: "delete_room" })}
        />
      )}
    </div>
  );
}

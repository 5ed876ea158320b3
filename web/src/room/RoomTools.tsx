import { t } from "../text";
import { Button } from "../ui/Button";
import { useVisit } from "./context";
import { isSolo } from "./seats";

export function RoomTools() {
  const { room, you, unread, spacious, open } = useVisit();
  return (
    <nav class="masthead-tools">
      <span class="rules-tool">
        <Button kind="quiet" icon="help" label={t("panel.rules")} onPress={() => open("rules")} />
      </span>
      {you && !spacious && room.settings.chat && !isSolo(room) && (
        <Button
          kind="quiet"
          icon="chat"
          label={unread ? t("chat.unread", { count: unread }) : t("panel.chat")}
          onPress={() => open("chat")}
        >
          {unread > 0 && <span class="unread" data-count={unread} />}
        </Button>
      )}
      <Button kind="quiet" icon="menu" label={t("panel.menu")} onPress={() => open("menu")} />
    </nav>
  );
}

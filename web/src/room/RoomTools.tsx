import { t } from "../text";
import { Button } from "../ui/Button";
import { useVisit } from "./context";

/** The buttons at the top of a room. `chat` is false where the chat is already in sight. */
export function RoomTools({ chat }: { chat: boolean }) {
  const { you, unread, open } = useVisit();
  return (
    <nav class="masthead-tools">
      <Button kind="quiet" icon="help" label={t("panel.rules")} onPress={() => open("rules")} />
      {you && chat && (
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

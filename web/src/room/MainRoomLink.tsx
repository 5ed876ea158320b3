import { roomPath } from "../route";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { useVisit } from "./context";

/** At a class's table: for the teacher, and for a pupil who has been called back. */
export function MainRoomLink() {
  const { you, room } = useVisit();
  if (!you?.main_room || !(you.called_back || you.id === room.owner)) return null;
  return (
    <a class="button plain" href={roomPath(you.main_room)}>
      <Icon name="back" />
      {t("groups.back")}
    </a>
  );
}

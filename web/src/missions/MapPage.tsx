import type { RoomView } from "../protocol";
import { Claims } from "../room/Claims";
import { useVisit } from "../room/context";
import { RoomTools } from "../room/RoomTools";
import { isSolo } from "../room/seats";
import { knownRoom } from "../state/rooms";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Masthead } from "../ui/Masthead";
import { Missions } from "./Missions";

/** Between the missions of a campaign with the computer, there is nothing else to arrange. */
export const waitsAtMap = (code: string | null, room: RoomView) =>
  !room.game &&
  room.settings.mode === "duet" &&
  !room.missing.length &&
  isSolo(room) &&
  knownRoom(code)?.kind === "campaign";

export function MapPage({ onLeave }: { onLeave: () => void }) {
  const { room } = useVisit();
  return (
    <div class="page">
      <Masthead>
        <RoomTools />
      </Masthead>
      <main class="sheet stack map-page">
        <h1 dir="auto">{room.settings.name || t("panel.missions")}</h1>
        <Claims />
        <Missions />
        <Button kind="quiet" icon="people" onPress={onLeave}>
          {t("next.lobby")}
        </Button>
      </main>
    </div>
  );
}

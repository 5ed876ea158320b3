import "./lobby.css";
import { useVisit } from "../room/context";
import { Invite } from "../room/Invite";
import { RoomTools } from "../room/RoomTools";
import { Tally } from "../room/Tally";
import { RoomSettings } from "../settings/RoomSettings";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Folder } from "../ui/Folder";
import { Masthead } from "../ui/Masthead";
import { Modes } from "./Modes";
import { People } from "./People";
import { StartBar } from "./StartBar";

export function Lobby() {
  const { you, me, room, open } = useVisit();
  const step = !me
    ? "display"
    : me.seat === "table" || me.seat === "undecided"
      ? me.seat
      : "seated";
  return (
    <div class="page">
      <Masthead>
        <RoomTools />
      </Masthead>
      <main class="lobby" data-step={step}>
        <div class="lobby-title">
          <h1>{t("lobby.title")}</h1>
          <p>
            {t(`lobby.${step}`, { seat: me && t(`seat.${me.seat}`) })}{" "}
            {step === "undecided" && room.settings.mode !== "duet" && t("lobby.newcomer")}
          </p>
          {you && (
            <Button icon="link" onPress={() => open("invite")}>
              {t("panel.invite")}
            </Button>
          )}
        </div>
        <div class="lobby-play stack">
          <Modes />
          <People />
        </div>
        <div class="lobby-aside stack">
          {you && (
            <Folder title={t("panel.invite")} class="lobby-invite">
              <Invite />
            </Folder>
          )}
          {you && (
            <Folder title={t("panel.settings")}>
              <RoomSettings />
            </Folder>
          )}
          {room.tally.games > 0 && (
            <Folder title={t("tally")}>
              <Tally />
            </Folder>
          )}
        </div>
        {you && <StartBar />}
      </main>
    </div>
  );
}

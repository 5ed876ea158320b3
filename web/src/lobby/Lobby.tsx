import "./lobby.css";
import { useState } from "preact/hooks";
import { MapPage, waitsAtMap } from "../missions/MapPage";
import { Claims } from "../room/Claims";
import { useVisit } from "../room/context";
import { Invite } from "../room/Invite";
import { RoomTools } from "../room/RoomTools";
import { isSharedScreen } from "../room/seats";
import { Tally } from "../room/Tally";
import { RoomSettings } from "../settings/RoomSettings";
import { t } from "../text";
import { Folder } from "../ui/Folder";
import { Masthead } from "../ui/Masthead";
import { Tables } from "../people/Tables";
import { Modes } from "./Modes";
import { NextStep } from "./NextStep";
import { People } from "../people/People";
import { Setup } from "./Setup";
import { StartBar } from "./StartBar";
import { Terms } from "./Terms";

export function Lobby() {
  const { you, me, room, welcome, can } = useVisit();
  const [arranging, setArranging] = useState(false);
  if (!arranging && waitsAtMap(welcome.room, room))
    return <MapPage onLeave={() => setArranging(true)} />;
  const step = me?.seat ?? "display";
  const shared = isSharedScreen(me); // its QR codes come first, and must be in sight
  const choices = can("configure") ? (
    <>
      <Modes />
      <Setup />
    </>
  ) : (
    <Terms />
  );
  return (
    <div class="page">
      <Masthead>
        <RoomTools />
      </Masthead>
      <main class="lobby" data-step={step}>
        <div class="lobby-title stack">
          <h1 dir="auto">{room.settings.name || t("lobby.title")}</h1>
          <Claims />
          <NextStep />
        </div>
        <div class="lobby-play stack">
          {you?.groups && <Tables tables={you.groups} />}
          {!shared && choices}
          {!you?.groups && <People /> /* each table has seats of its own */}
        </div>
        <div class="lobby-aside stack">
          {shared && choices}
          {you && (
            <Folder title={t("panel.invite")} class="lobby-invite">
              <Invite />
            </Folder>
          )}
          {can("configure") && (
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
        {you && !you.groups && <StartBar />}
      </main>
    </div>
  );
}

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { People } from "../people/People";
import { Missions } from "../missions/Missions";
import { Replay } from "../replay/Replay";
import { Rules } from "../rules/Rules";
import { RoomSettings } from "../settings/RoomSettings";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Preferences } from "../ui/Preferences";
import { Chat } from "../room/Chat";
import { useVisit, type Panel } from "../room/context";
import { History } from "./History";
import { Invite } from "../room/Invite";
import { Menu } from "./Menu";
import { You } from "../room/You";

const PANELS: Record<Panel, [ComponentType, "small" | "medium" | "large"]> = {
  menu: [Menu, "small"],
  invite: [Invite, "small"],
  people: [People, "medium"],
  settings: [RoomSettings, "medium"],
  chat: [Chat, "small"],
  missions: [Missions, "small"],
  history: [History, "medium"],
  replay: [LatestReplay, "large"],
  rules: [RulesOfThisMode, "medium"],
  you: [You, "small"],
  preferences: [Preferences, "small"],
};

export function Panels({ panel }: { panel: Panel }) {
  const { open } = useVisit();
  const [Content, size] = PANELS[panel];
  return (
    <Dialog title={t(`panel.${panel}`)} size={size} onClose={() => open(null)}>
      <Content />
    </Dialog>
  );
}

function LatestReplay() {
  const { room, welcome } = useVisit();
  // Whoever is still talking it over keeps their replay when the next game is dealt.
  const [id] = useState(room.game?.id ?? "");
  return <Replay id={id} address={welcome.address} />;
}

function RulesOfThisMode() {
  return <Rules mode={useVisit().room.settings.mode} />;
}

import { useEffect } from "preact/hooks";
import { headline } from "../room/prompt";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { t } from "../text";
import { chime } from "../ui/chime";
import type { Visit } from "../room/context";

export function useTurnAlert(visit: Visit) {
  const { room, you } = visit;
  const { title } = useStore(preferences);
  const duty = you?.duty;
  const name = room.settings.name || "Watchword";
  const turn = duty && `${duty} ${room.game?.id ?? ""} ${room.game?.turn ?? ""}`;

  useEffect(() => {
    if (!turn) return;
    const { sound, vibration } = preferences.value;
    if (sound) chime("turn");
    if (vibration && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
  }, [turn]);

  const won = room.game ? headline(room.game, visit).won : undefined;
  useEffect(() => {
    if (won !== undefined && preferences.value.sound) chime(won ? "won" : "lost");
  }, [won]);

  const text = turn && title ? `● ${t("yourTurn")} – ${name}` : name;
  useEffect(() => {
    document.title = text;
    return () => void (document.title = "Watchword");
  }, [text]);
}

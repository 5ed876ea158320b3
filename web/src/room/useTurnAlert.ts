import { useEffect } from "preact/hooks";
import type { Action } from "../protocol";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { t } from "../text";
import { chime } from "./chime";
import type { Visit } from "./context";

const DUTIES: Action[] = [
  "answer_challenge",
  "vote",
  "answer_rival",
  "give_clue",
  "cover",
  "guess",
];

export function useTurnAlert({ can, room }: Visit) {
  const { title } = useStore(preferences);
  const duty = DUTIES.find(can);
  const turn = duty && `${duty} ${room.game?.id ?? ""} ${room.game?.turn ?? ""}`;

  useEffect(() => {
    if (!turn) return;
    const { sound, vibration } = preferences.value;
    if (sound) chime();
    if (vibration && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
  }, [turn]);

  const text = turn && title ? `● ${t("yourTurn")} – Watchword` : "Watchword";
  useEffect(() => {
    document.title = text;
    return () => void (document.title = "Watchword");
  }, [text]);
}

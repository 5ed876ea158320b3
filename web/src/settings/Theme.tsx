import { useVisit } from "../room/context";
import { inPlay } from "../room/seats";
import type { Choice } from "../themes/choice";
import { ThemeButton } from "../themes/ThemeButton";
import { useSettings } from "./Setting";

export function ThemeChoice() {
  const { room, welcome } = useVisit();
  const { settings, disabled, change } = useSettings();
  const { language, own_per_board: own } = settings;
  const choose = (choice: Choice) =>
    change({
      ...choice,
      language: inPlay(room) ? language : choice.language,
      // Own words that fill the board would leave the theme no card. The room keeps their list.
      own_per_board: own < choice.board_size ? own : 0,
    });
  return (
    <ThemeButton
      value={settings}
      known={welcome.packs}
      sizes={room.sizes}
      disabled={disabled}
      onChange={choose}
    />
  );
}

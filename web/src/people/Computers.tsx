import { useComputerPlays } from "../net/languages";
import type { Style } from "../protocol";
import { useVisit } from "../room/context";
import { preferences } from "../state/preferences";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { mayHandOver } from "./handover";

const STYLES: Style[] = ["novice", "casual", "careful", "normal", "bold"];

/** In the style that one was last given. */
export const newComputer = () => ({
  style: preferences.value.computerStyle,
  name: t("name.computer"),
});

export function StyleChoice(props: {
  label: string;
  value: Style;
  onChange: (to: Style) => unknown;
}) {
  return <Select {...props} options={STYLES.map((style) => [style, t(`style.${style}`)])} />;
}

export function FillSeats() {
  const visit = useVisit();
  const { room, can, send } = visit;
  const computerPlays = useComputerPlays(room.settings.language);
  if (!can("fill_seats") || !room.missing.length || !computerPlays) return null;

  async function fill() {
    if (await mayHandOver(visit, t("computer.fill"), room.missing)) {
      await send({ type: "fill_seats", ...newComputer() });
    }
  }

  return (
    <Button icon="computer" onPress={fill}>
      {t("computer.fill")}
    </Button>
  );
}

export function Unfamiliar() {
  const { room } = useVisit();
  if (!room.unfamiliar || !room.people.some((person) => person.computer)) return null;
  return <p class="warning">{t(`unfamiliar.${room.unfamiliar}`)}</p>;
}

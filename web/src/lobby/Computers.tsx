import type { Style } from "../protocol";
import { useVisit } from "../room/context";
import { preferences } from "../state/preferences";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";

const STYLES: Style[] = ["careful", "normal", "bold"];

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
  const { room, can, send } = useVisit();
  if (!can("fill_seats") || !room.missing.length) return null;
  return (
    <Button icon="computer" onPress={() => send({ type: "fill_seats", ...newComputer() })}>
      {t("computer.fill")}
    </Button>
  );
}

export function Unfamiliar() {
  const { room } = useVisit();
  if (!room.unfamiliar || !room.people.some((person) => person.computer)) return null;
  return <p class="warning">{t(`unfamiliar.${room.unfamiliar}`)}</p>;
}

import type { Settings } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Select } from "../ui/fields";
import { useSettings } from "./Setting";

const KINDS: Settings["cards"][] = ["words", "pictures", "mixed"];

export function CardsChoice() {
  const sizes = useVisit().room.sizes as Settings["board_size"][];
  const { settings, disabled, change } = useSettings();
  // Pictures are usually played on the smaller board, and are easier to see there.
  const usual = (cards: Settings["cards"]) => (cards === "pictures" ? sizes.at(-1) : sizes[0]);
  return (
    <Select
      label={t("setting.cards")}
      value={settings.cards}
      options={KINDS.map((kind) => [kind, t(`cards.${kind}`)])}
      disabled={disabled}
      onChange={(cards) => change({ cards, board_size: usual(cards) })}
    />
  );
}

export function SizeChoice() {
  const sizes = useVisit().room.sizes as Settings["board_size"][];
  const { settings, disabled, change } = useSettings();
  if (sizes.length < 2) return null;
  return (
    <Select
      label={t("setting.board_size")}
      value={settings.board_size}
      options={sizes.map((size) => [size, String(size)])}
      disabled={disabled}
      onChange={(board_size) => change({ board_size })}
    />
  );
}

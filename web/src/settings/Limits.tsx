import { t } from "../text";
import { Select } from "../ui/fields";
import { useSettings } from "./Setting";

const MOST_TOKENS = 11;
const ANY = -1;

const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, more): [number, string] => [
    last - more,
    String(last - more),
  ]);

/** Duet's turns and mistakes. */
export function Limits() {
  const { settings, disabled, change } = useSettings();
  const { tokens, mistakes } = settings;
  return (
    <>
      <Select
        label={t("setting.tokens")}
        value={tokens}
        options={from(1, MOST_TOKENS)}
        disabled={disabled}
        onChange={(chosen) => change({ tokens: chosen })}
      />
      <Select
        label={t("setting.mistakes")}
        value={mistakes ?? ANY}
        options={[[ANY, t("setting.mistakes.any")], ...from(0, tokens)]}
        disabled={disabled}
        onChange={(chosen) => change({ mistakes: chosen === ANY ? null : chosen })}
      />
      <small>{t("setting.mistakes.hint")}</small>
    </>
  );
}

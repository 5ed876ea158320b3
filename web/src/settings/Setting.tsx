import type { Settings } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Check, NumberField } from "../ui/fields";

export type Switch = {
  [K in keyof Settings]: Settings[K] extends boolean ? K : never;
}[Exclude<keyof Settings, "show_meanings" | "children">];
type Duration = Extract<keyof Settings, `${string}_seconds`>;

const LONGEST_SECONDS = 3600;
const OWNERS: Switch[] = ["newcomers_wait", "chat"];

export function useSettings() {
  const { room, can, send } = useVisit();
  return {
    settings: room.settings,
    disabled: !can("configure"),
    change: (settings: Partial<Settings>) => send({ type: "configure", settings }),
  };
}

export function SwitchSetting({ name }: { name: Switch }) {
  const { room, me } = useVisit();
  const { settings, disabled, change } = useSettings();
  return (
    <Check
      label={t(`setting.${name}`)}
      hint={t(`setting.${name}.hint`)}
      value={settings[name]}
      disabled={disabled || (OWNERS.includes(name) && me?.id !== room.owner)}
      onChange={(on) => change({ [name]: on })}
    />
  );
}

export function DurationSetting({ name, min = 5 }: { name: Duration; min?: number }) {
  const { settings, disabled, change } = useSettings();
  return (
    <NumberField
      label={t(`setting.${name}`)}
      min={min}
      max={LONGEST_SECONDS}
      value={settings[name]}
      disabled={disabled}
      onChange={(seconds) => change({ [name]: seconds })}
    />
  );
}

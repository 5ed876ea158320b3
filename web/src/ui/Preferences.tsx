import { learning, showTips } from "../state/learning";
import { prefer, preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { language, languageName, LANGUAGES, t } from "../text";
import { Check, Select } from "./fields";
import { turnPushOff, turnPushOn } from "./push";

const THEMES = ["system", "light", "dark"] as const;
const ALERTS = ["sound", "vibration", "title"] as const;

export function LanguageSwitch({ hideLabel }: { hideLabel?: boolean }) {
  return (
    <Select
      label={t("preferences.language")}
      hideLabel={hideLabel}
      value={language.value}
      options={LANGUAGES.map((code) => [code, languageName(code, code)])}
      onChange={(code) => prefer({ language: code })}
    />
  );
}

export function Preferences() {
  const chosen = useStore(preferences);
  const { tips } = useStore(learning);
  return (
    <>
      <LanguageSwitch />
      <Select
        label={t("preferences.theme")}
        value={chosen.theme}
        options={THEMES.map((theme) => [theme, t(`theme.${theme}`)])}
        onChange={(theme) => prefer({ theme })}
      />
      <Check label={t("tips.show")} value={tips.length > 0} onChange={showTips} />
      <fieldset>
        <legend>{t("preferences.alerts")}</legend>
        {ALERTS.map((alert) => (
          <Check
            key={alert}
            label={t(`alert.${alert}`)}
            value={chosen[alert]}
            onChange={(on) => prefer({ [alert]: on })}
          />
        ))}
        <Check
          label={t("alert.notification")}
          hint={t("push.hint")}
          value={chosen.notification}
          onChange={(on) => (on ? turnPushOn() : turnPushOff())}
        />
      </fieldset>
    </>
  );
}

import { limitsText, missionName } from "../missions/names";
import { useVisit } from "../room/context";
import { CardsChoice } from "../settings/Cards";
import { useSettings } from "../settings/Setting";
import { ThemeChoice } from "../settings/Theme";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";

/** Under the ways to play: the few choices that change what kind of game it is. */
export function Setup() {
  const { open } = useVisit();
  const { settings, change } = useSettings();
  const limits = limitsText(settings.tokens, settings.mistakes);
  return (
    <div class="setup">
      <CardsChoice />
      <Select
        label={t("setup.pace")}
        value={settings.slow ? "slow" : "live"}
        options={[
          ["live", t("setup.live")],
          ["slow", t("setting.slow")],
        ]}
        onChange={(pace) => change({ slow: pace === "slow" })}
      />
      <ThemeChoice />
      {settings.mode === "duet" && (
        <Button icon="map" onPress={() => open("missions")}>
          {t("panel.missions")}
          <small>
            {settings.mission && `${missionName(settings.mission)} · `}
            {limits}
          </small>
        </Button>
      )}
    </div>
  );
}

import { limitsText, missionName } from "../missions/names";
import { useLanguages } from "../net/languages";
import { useVisit } from "../room/context";
import { CardsChoice } from "../settings/Cards";
import { useSettings } from "../settings/Setting";
import { languageName, t } from "../text";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";

/** Under the ways to play: the few choices that change what kind of game it is. */
export function Setup() {
  const { room, open } = useVisit();
  const { settings, disabled, change } = useSettings();
  const limits = limitsText(settings.tokens, settings.mistakes);
  return (
    <>
      <div class="setup">
        <CardsChoice />
        <Select
          label={t("setup.pace")}
          value={settings.slow ? "slow" : "live"}
          options={[
            ["live", t("setup.live")],
            ["slow", t("setting.slow")],
          ]}
          disabled={disabled}
          onChange={(pace) => change({ slow: pace === "slow" })}
        />
        {room.campaign && (
          <Button icon="map" onPress={() => open("missions")}>
            {t("panel.missions")}
            <small>
              {settings.mission ? `${missionName(settings.mission)} · ${limits}` : limits}
            </small>
          </Button>
        )}
      </div>
      <LanguageNote />
    </>
  );
}

export function LanguageNote() {
  const { language } = useVisit().room.settings;
  const languages = useLanguages();
  const has = languages?.[language];
  return (
    <small>
      {languages &&
        [
          t("language.clues", { language: languageName(language) }),
          t(`language.referee.${has?.referee ?? "plain"}`),
          t(has?.computer ? "language.computer" : "language.noComputer"),
        ].join(" ")}
    </small>
  );
}

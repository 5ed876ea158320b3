import { limitsText, missionName } from "../missions/names";
import { useVisit } from "../room/context";
import { language, languageName, t } from "../text";
import { themeOf } from "../themes/choice";
import { useAllPacks } from "../themes/useAllPacks";

const SWITCHES = [
  "slow",
  "compounds",
  "names",
  "abbreviations",
  "sound_alikes",
  "rhymes",
  "spoken_clues",
  "teams_locked",
] as const;

/** For whoever cannot choose: what will be played, and anything unusual about it. */
export function Terms() {
  const { room, welcome } = useVisit();
  const { settings } = room;
  const theme = themeOf(settings, useAllPacks(welcome.packs, settings.packs));
  const { mode, cards, mission, clue_seconds: clue, guess_seconds: guess } = settings;
  const own = cards === "pictures" ? 0 : Math.min(settings.own_per_board, settings.board_size);
  const notes = [
    mode === "duet" && mission && missionName(mission),
    mode === "duet" && limitsText(settings.tokens, settings.mistakes),
    settings.children && t("themes.children"),
    theme?.name,
    cards !== "words" && t(`cards.${cards}`),
    own > 0 && t("words.ownOnBoard", { count: own }),
    settings.language !== language.value &&
      t("words.cluesIn", { language: languageName(settings.language) }),
    settings.strict_time && !settings.slow && t("settings.time.strict", { clue, guess }),
    ...SWITCHES.map((name) => settings[name] && t(`setting.${name}`)),
  ].filter(Boolean);
  return (
    <div class="terms">
      <h2>{t(`mode.${mode}`)}</h2>
      <p>{t(`mode.${mode}.line`)}</p>
      {notes.length > 0 && <small>{notes.join(" · ")}</small>}
    </div>
  );
}

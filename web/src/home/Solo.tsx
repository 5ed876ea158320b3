import { CalendarButton, DailyButtons } from "../daily/DailyButtons";
import type { Role } from "../lesson/scripts";
import { languagesOffered, useComputerPlays } from "../net/languages";
import { goTo, openRoom, type QuickStart } from "../room/quickStart";
import type { View } from "../protocol";
import { prefer, preferences } from "../state/preferences";
import { knownRooms } from "../state/rooms";
import { useStore } from "../state/store";
import { homeLanguage, t } from "../text";
import { plainChoice, type Choice } from "../themes/choice";
import { ThemeButton } from "../themes/ThemeButton";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { Folder } from "../ui/Folder";
import { glance } from "./RoomList";

const CARDS = ["words", "pictures", "mixed"] as const;
const DIFFICULTIES = ["easy", "medium", "hard"] as const;

const computersLanguage = async () =>
  (await languagesOffered())?.[homeLanguage()]?.computer ? homeLanguage() : "en";

const solo = (quickStart: QuickStart) => async () =>
  openRoom(quickStart, await computersLanguage());

/** Back to the campaign that has got furthest, or to a new one if there is none. */
async function campaign() {
  const known = knownRooms().filter(({ kind }) => kind === "campaign");
  const rooms = await Promise.all(known.map(({ code }) => glance(code)));
  const wins = (view?: View) => view?.room.campaign?.won.length ?? 0;
  const [begun] = rooms
    .filter(({ view, gone }) => (view ? view.room.campaign : !gone))
    .sort((one, other) => wins(other.view) - wins(one.view));
  if (begun) goTo(begun.code, "map");
  else await solo("missions")();
}

export const playAlone = (role: Role) => (role === "duet" ? campaign() : solo(`red_${role}`)());

export function Solo() {
  const { difficulty, solo: kept } = useStore(preferences);
  const computerPlays = useComputerPlays(homeLanguage());
  const language = computerPlays ? homeLanguage() : "en";
  const chosen = { ...plainChoice(language), ...kept[homeLanguage()] };
  const choose = (changes: Partial<Choice>) =>
    prefer({ solo: { ...kept, [homeLanguage()]: { ...kept[homeLanguage()], ...changes } } });

  return (
    <Folder title={t("home.solo")} class="home-solo">
      {!computerPlays && <small>{t("home.solo.english")}</small>}
      <DailyButtons language={language} />
      <div class="row fill">
        <Button onPress={solo("red_operative")}>{t("home.solo.operative")}</Button>
        <Button onPress={solo("red_spymaster")}>{t("home.solo.spymaster")}</Button>
      </div>
      <div class="solo-choices">
        <Select
          label={t("setting.cards")}
          value={chosen.cards}
          options={CARDS.map((it) => [it, t(`cards.${it}`)])}
          onChange={(cards) =>
            choose({ cards, board_size: chosen.children || cards === "pictures" ? 20 : 25 })
          }
        />
        <Select
          label={t("difficulty")}
          value={chosen.children ? "easy" : difficulty}
          disabled={chosen.children}
          options={DIFFICULTIES.map((it) => [it, t(`difficulty.${it}`)])}
          onChange={(it) => prefer({ difficulty: it })}
        />
      </div>
      {/* An English theme changes the clues' language, but not that of the next choice. */}
      <ThemeButton value={{ ...chosen, language }} onChange={choose} />
      <div class="row fill">
        <Button kind="quiet" icon="map" onPress={campaign}>
          {t("panel.missions")}
        </Button>
        <CalendarButton language={language} />
      </div>
    </Folder>
  );
}

import { useState } from "preact/hooks";
import { dateOf, dayOf, streak } from "../daily/days";
import { openDaily } from "../daily/open";
import { languagesOffered, useComputerPlays } from "../net/languages";
import { goTo, openRoom, RIVALS, type QuickStart } from "../room/quickStart";
import type { View } from "../protocol";
import { prefer, preferences, type Difficulty } from "../state/preferences";
import { knownRooms } from "../state/rooms";
import { useStore } from "../state/store";
import { homeLanguage, t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Folder } from "../ui/Folder";
import { glance } from "./RoomList";

const computersLanguage = async () =>
  (await languagesOffered())?.[homeLanguage()]?.computer ? homeLanguage() : "en";

const solo = (quickStart: QuickStart) => async () =>
  openRoom(quickStart, await computersLanguage());

const daily = async (date: string) => openDaily(date, await computersLanguage());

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

export function Solo() {
  const { difficulty } = useStore(preferences);
  const computerPlays = useComputerPlays(homeLanguage());
  const [earlier, setEarlier] = useState<string | null>(null);
  const [{ score }, days] = [dayOf(dateOf()), streak()];
  const notes = [
    score !== undefined && t("outcome.score", { score }),
    days > 0 && t("daily.streak", { count: days }),
  ].filter(Boolean);

  return (
    <Folder title={t("home.solo")} class="home-solo">
      {!computerPlays && <small>{t("home.solo.english")}</small>}
      <Button icon="calendar" onPress={() => daily(dateOf())}>
        {t("daily.today")} {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </Button>
      <div class="row fill">
        <Button onPress={solo("red_operative")}>{t("home.solo.operative")}</Button>
        <Button onPress={solo("red_spymaster")}>{t("home.solo.spymaster")}</Button>
      </div>
      <Select
        label={t("difficulty")}
        value={difficulty}
        options={(Object.keys(RIVALS) as Difficulty[]).map((it) => [it, t(`difficulty.${it}`)])}
        onChange={(chosen) => prefer({ difficulty: chosen })}
      />
      <div class="row fill">
        <Button kind="quiet" icon="map" onPress={campaign}>
          {t("panel.missions")}
        </Button>
        <Button kind="quiet" icon="calendar" onPress={() => setEarlier(dateOf(1))}>
          {t("daily.earlier")}
        </Button>
      </div>
      {earlier !== null && (
        <Dialog title={t("daily.earlier")} onClose={() => setEarlier(null)}>
          <label class="field">
            {t("daily.date")}
            <input
              type="date"
              max={dateOf()}
              value={earlier}
              onInput={(event) => setEarlier(event.currentTarget.value)}
            />
          </label>
          <small>{t("daily.earlier.hint")}</small>
          <Button
            kind="main"
            disabled={!earlier || earlier > dateOf()}
            whyNot={t("refusal.no_such_day")}
            onPress={() => daily(earlier)}
          >
            {t("daily.play")}
          </Button>
        </Dialog>
      )}
    </Folder>
  );
}

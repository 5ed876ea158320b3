import "./home.css";
import { makeRoom } from "../net/api";
import { link, roomPath } from "../route";
import { leaveErrand, type Errand } from "../state/errand";
import { language, t } from "../text";
import { Button } from "../ui/Button";
import { Folder } from "../ui/Folder";
import { Page } from "../ui/Page";
import { Example } from "./Example";
import { JoinForm } from "./JoinForm";

const COMPUTER_LANGUAGES = ["en", "lt"];

async function openRoom(errand: Errand, words = language.value) {
  const { code } = await makeRoom({ language: words });
  leaveErrand(errand);
  location.assign(link(roomPath(code)));
}

export function Home() {
  const computerSpeaks = COMPUTER_LANGUAGES.includes(language.value);
  const solo = (errand: Errand) => () => openRoom(errand, computerSpeaks ? language.value : "en");
  return (
    <Page class="home">
      <div class="home-pitch stack">
        <p class="stamp">{t("home.stamp")}</p>
        <h1>{t("home.headline")}</h1>
        <p class="home-lead">{t("home.lead")}</p>
        <div class="row">
          <Button kind="main" icon="people" onPress={() => openRoom("host")}>
            {t("home.create")}
          </Button>
          <a class="button quiet" href="rules">
            {t("panel.rules")}
          </a>
        </div>
      </div>
      <Example />
      <div class="home-ways">
        <Folder title={t("home.join")}>
          <JoinForm />
        </Folder>
        <Folder title={t("home.solo")}>
          <p>
            {t("home.solo.hint")} {!computerSpeaks && t("home.solo.english")}
          </p>
          <div class="row fill">
            <Button onPress={solo("red_operative")}>{t("home.solo.operative")}</Button>
            <Button onPress={solo("red_spymaster")}>{t("home.solo.spymaster")}</Button>
          </div>
        </Folder>
        <Folder title={t("home.table")}>
          <p>{t("home.table.hint")}</p>
          <Button icon="screen" onPress={() => openRoom("table")}>
            {t("table.use")}
          </Button>
        </Folder>
      </div>
      <p class="home-small-print">
        {t("home.smallPrint")} <a href="static/licences.txt">{t("home.licences")}</a>
      </p>
    </Page>
  );
}

import "./home.css";
import { useState } from "preact/hooks";
import { LessonButton } from "../lesson/LessonButton";
import { isNewcomer } from "../state/learning";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Folder } from "../ui/Folder";
import { Page } from "../ui/Page";
import { Example } from "./Example";
import { JoinForm } from "./JoinForm";
import { openRoom } from "../room/quickStart";
import { RoomList, useYourRooms } from "./RoomList";
import { playAlone, Solo } from "./Solo";

const VERSION = document.querySelector<HTMLMetaElement>("meta[name=generator]")?.content;
const MOST_ON_TOP = 2; // any more would push the ways to play off a phone's screen

export function Home() {
  const { rooms, forget } = useYourRooms();
  const [firstVisit] = useState(isNewcomer() && !rooms.length);
  const waiting = rooms.filter((room) => room.waiting).slice(0, MOST_ON_TOP);
  const others = rooms.filter((room) => !waiting.includes(room));
  return (
    <Page class={waiting.length ? "home awaited" : "home"}>
      <div class="home-pitch stack">
        <p class="stamp">{t("home.stamp")}</p>
        <h1>{t("home.headline")}</h1>
        <p class="home-lead">
          {t("home.lead")} <a href="rules">{t("panel.rules")}</a>
        </p>
        {waiting.length > 0 && <RoomList rooms={waiting} onForget={forget} />}
        <div class="row home-start">
          <Button kind="main" icon="people" onPress={() => openRoom("host")}>
            {t("home.create")}
          </Button>
          {firstVisit && <LessonButton role="operative" onPlay={playAlone} />}
        </div>
      </div>
      <Example />
      <div class="home-ways">
        <Solo />
        {others.length > 0 && (
          <Folder title={t("rooms")}>
            <RoomList rooms={others} onForget={forget} />
          </Folder>
        )}
        <Folder title={t("home.join")}>
          <JoinForm />
        </Folder>
        <Folder title={t("home.screen")}>
          <p>{t("home.screen.hint")}</p>
          <Button icon="screen" onPress={() => openRoom("shared_screen")}>
            {t("screen.use")}
          </Button>
          <p class="row">
            {t("home.paper")}
            <a href="key">{t("home.paper.key")}</a>
            <a href="print">{t("home.paper.print")}</a>
          </p>
        </Folder>
      </div>
      <p class="home-small-print">
        {t("home.smallPrint")} <a href="static/licences.txt">{t("home.licences")}</a>{" "}
        <span translate={false}>{VERSION}</span>
      </p>
    </Page>
  );
}

import "./settings.css";
import type { ComponentChildren } from "preact";
import { limitsText } from "../missions/names";
import { useVisit } from "../room/context";
import { hasSharedScreen, inPlay, nameOf } from "../room/seats";
import { t } from "../text";
import { Limits } from "./Limits";
import { RoomName } from "./RoomName";
import { DurationSetting, SwitchSetting, useSettings, type Switch } from "./Setting";
import { useWordsSummary, Words } from "./Words";

const FLEXIBLE: Switch[] = ["compounds", "names", "abbreviations", "sound_alikes", "rhymes"];
const IN_ONE_ROOM: Switch[] = ["spoken_clues", "spymaster_taps"];
const LOCKS: Switch[] = ["room_locked", "newcomers_wait", "teams_locked"];

export function RoomSettings() {
  const { room, me } = useVisit();
  const { settings, disabled } = useSettings();
  const switches = (names: Switch[]) =>
    names.map((name) => <SwitchSetting key={name} name={name} />);
  const thoseOn = (names: Switch[]) =>
    names
      .filter((name) => settings[name])
      .map((name) => t(`setting.${name}`))
      .join(" · ");
  const time = settings.slow
    ? t("setting.slow")
    : settings.strict_time
      ? t("settings.time.strict", { clue: settings.clue_seconds, guess: settings.guess_seconds })
      : t("settings.time.gentle", { seconds: settings.hourglass_seconds });

  return (
    <div class="settings">
      {me?.id !== room.host ? (
        <small>{t("settings.hostOnly", { name: nameOf(room, room.host ?? 0) })}</small>
      ) : disabled ? (
        <p class="warning">{t(room.game?.daily ? "refusal.daily_board" : "settings.gagged")}</p>
      ) : (
        inPlay(room) && <small>{t("settings.nextGame")}</small>
      )}
      {me?.id === room.host && me.id !== room.owner && (
        <p class="warning">{t("settings.standIn")}</p>
      )}
      {settings.mode === "duet" && (
        <Group
          title={t("settings.limits")}
          summary={limitsText(settings.tokens, settings.mistakes)}
        >
          <Limits />
        </Group>
      )}
      <Group title={t("settings.words")} summary={useWordsSummary()}>
        <Words />
      </Group>
      <Group title={t("settings.clues")} summary={thoseOn(FLEXIBLE) || t("settings.clues.none")}>
        {switches(FLEXIBLE)}
      </Group>
      {(room.game !== null || !settings.slow) && (
        <Group title={t("settings.time")} summary={time}>
          {room.game && <SwitchSetting name="slow" /> /* the lobby has it further up */}
          {!settings.slow && <SwitchSetting name="strict_time" />}
          {settings.slow ? null : settings.strict_time ? (
            <>
              <DurationSetting name="clue_seconds" />
              <DurationSetting name="guess_seconds" />
              <DurationSetting name="first_clue_extra_seconds" min={0} />
            </>
          ) : (
            <DurationSetting name="hourglass_seconds" />
          )}
        </Group>
      )}
      <Group
        title={t("settings.together")}
        summary={
          thoseOn(IN_ONE_ROOM) ||
          t(hasSharedScreen(room) ? "settings.together.screen" : "settings.together.none")
        }
      >
        {switches(IN_ONE_ROOM)}
      </Group>
      <Group title={t("settings.locks")} summary={thoseOn(LOCKS) || t("settings.locks.none")}>
        {switches(LOCKS)}
      </Group>
      <Group
        title={t("settings.room")}
        summary={[
          settings.name || t("settings.room.unnamed"),
          t(settings.chat ? "settings.chat.on" : "settings.chat.off"),
        ].join(" · ")}
      >
        {!disabled && <RoomName />}
        <SwitchSetting name="chat" />
      </Group>
    </div>
  );
}

function Group(props: { title: string; summary: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>
        <span>
          {props.title} <small>{props.summary}</small>
        </span>
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

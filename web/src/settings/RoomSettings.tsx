import "./settings.css";
import type { ComponentChildren } from "preact";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Select } from "../ui/fields";
import { DurationSetting, SwitchSetting, useSettings, type Switch } from "./Setting";
import { Words, wordsSummary } from "./Words";

const FLEXIBLE: Switch[] = ["compounds", "names", "abbreviations", "sound_alikes", "rhymes"];
const IN_ONE_ROOM: Switch[] = ["spoken_clues", "spymaster_taps"];
const LOCKS: Switch[] = ["room_locked", "teams_locked"];
const DUET_TOKENS = [9, 10, 11];

export function RoomSettings() {
  const visit = useVisit();
  const { settings, disabled, change } = useSettings();
  const switches = (names: Switch[]) =>
    names.map((name) => <SwitchSetting key={name} name={name} />);
  const thoseOn = (names: Switch[]) =>
    names
      .filter((name) => settings[name])
      .map((name) => t(`setting.${name}`))
      .join(" · ");
  const time = settings.strict_time
    ? t("settings.time.strict", { clue: settings.clue_seconds, guess: settings.guess_seconds })
    : t("settings.time.gentle", { seconds: settings.hourglass_seconds });

  return (
    <div class="settings">
      {visit.me?.id !== visit.room.host && <small>{t("settings.hostOnly")}</small>}
      <Group title={t("settings.words")} summary={wordsSummary(visit)}>
        <Words />
      </Group>
      <Group title={t("settings.clues")} summary={thoseOn(FLEXIBLE) || t("settings.clues.none")}>
        {switches(FLEXIBLE)}
      </Group>
      <Group title={t("settings.time")} summary={time}>
        {settings.mode === "duet" && (
          <Select
            label={t("setting.tokens")}
            value={settings.tokens}
            options={DUET_TOKENS.map((tokens) => [tokens, String(tokens)])}
            disabled={disabled}
            onChange={(tokens) => change({ tokens })}
          />
        )}
        <SwitchSetting name="strict_time" />
        {settings.strict_time ? (
          <>
            <DurationSetting name="clue_seconds" />
            <DurationSetting name="guess_seconds" />
            <DurationSetting name="first_clue_extra_seconds" min={0} />
          </>
        ) : (
          <DurationSetting name="hourglass_seconds" />
        )}
      </Group>
      <Group
        title={t("settings.together")}
        summary={thoseOn(IN_ONE_ROOM) || t("settings.together.none")}
      >
        {switches(IN_ONE_ROOM)}
      </Group>
      <Group title={t("settings.locks")} summary={thoseOn(LOCKS) || t("settings.locks.none")}>
        {switches(LOCKS)}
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

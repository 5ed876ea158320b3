import "./rules.css";
import { LessonButton } from "../lesson/LessonButton";
import type { Identity, Mode } from "../protocol";
import { t } from "../text";
import { Emblem } from "../ui/Emblem";

const MODES: Mode[] = ["classic", "three", "coop", "duet"];
const TOPICS = ["pictures", "missions", "clues", "disputes", "time", "screen", "keyboard"] as const;
const IDENTITIES: Identity[] = ["red", "blue", "agent", "bystander", "assassin"];

/** Inside a room only its mode is open at first. On their own page, all the rules are. */
export function Rules({ mode }: { mode?: Mode }) {
  const chapter = (name: Mode | (typeof TOPICS)[number], title: string) => (
    <details key={name} open={!mode || mode === name}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <ul>
        {t(`rules.${name}`)
          .split("\n")
          .map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
      </ul>
    </details>
  );
  return (
    <div class="rules">
      <LessonButton role={mode === "duet" ? "duet" : "operative"} />
      <p>{t("rules.idea")}</p>
      <ul class="rules-legend">
        {IDENTITIES.map((identity) => (
          <li key={identity} data-tone={identity}>
            <Emblem of={identity} />
            {t(`identity.${identity}`)}
          </li>
        ))}
      </ul>
      {MODES.map((name) => chapter(name, t(`mode.${name}`)))}
      {TOPICS.map((name) => chapter(name, t(`rules.${name}.title`)))}
    </div>
  );
}

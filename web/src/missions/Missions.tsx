import "./missions.css";
import { useEffect, useState } from "preact/hooks";
import { getCampaign } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Mission } from "../protocol";
import { useVisit } from "../room/context";
import { inPlay, nameOf } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toast";
import { limitsText, missionName } from "./names";

const COLUMNS = 6; // a mission is two wide

export function Missions() {
  const { room, can, send, open } = useVisit();
  const { value: map, problem } = useFetched(getCampaign);
  // Whoever chose the mission, the map makes way for the game that has been dealt.
  const [before] = useState(room.game?.id);
  const dealt = inPlay(room) && room.game?.id !== before;
  useEffect(() => {
    if (dealt) open(null);
  }, [dealt, open]);
  if (dealt) return null;
  if (!map || !room.campaign) return <p role="status">{problem ?? t("loading")}</p>;
  const { won, open: opened } = room.campaign;
  const rows = Math.max(...map.missions.map(({ row }) => row)) + 1;
  const centre = (id: string) =>
    map.missions.filter((it) => it.id === id).map(({ place, row }) => `${place + 1} ${row + 0.5}`);
  const current = inPlay(room) && room.game?.mission;
  const obstacle = inPlay(room)
    ? t("refusal.game_in_progress")
    : !can("configure") && t("missions.byHost", { name: nameOf(room, room.host ?? 0) });

  async function choose({ id }: Mission) {
    const why = opened.includes(id) ? obstacle : t("refusal.mission_closed");
    const seated = room.settings.mode === "duet" && !room.missing.length;
    if (id === current) open(null);
    else if (why) toast(why);
    else if (await send({ type: "configure", settings: { mission: id } })) {
      if (can("start") && seated) await send({ type: "start" });
      else open(null);
    }
  }

  return (
    <>
      {inPlay(room) && (
        <Button kind="main" icon="play" onPress={() => open(null)}>
          {t("missions.continue")}
          {current && `: ${missionName(current)}`}
        </Button>
      )}
      <p>
        {!inPlay(room) && (obstacle || t("missions.hint"))}{" "}
        <strong>{t("missions.progress", { won: won.length, all: map.missions.length })}</strong>
      </p>
      <div class="missions">
        <svg viewBox={`0 0 ${COLUMNS} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          {map.paths.map((ends) => (
            <path
              key={ends.join()}
              class={ends.some((end) => won.includes(end)) ? "trodden" : undefined}
              d={`M${ends.flatMap(centre).join(" ")}`}
            />
          ))}
        </svg>
        {map.missions.map((mission) => {
          const { id, row, place } = mission;
          const state = won.includes(id) ? "won" : opened.includes(id) ? "open" : "closed";
          return (
            <button
              key={id}
              type="button"
              data-state={state}
              aria-disabled={state === "closed"}
              style={{ gridArea: `${row + 1} / ${place + 1} / auto / span 2` }}
              onClick={() => void choose(mission)}
            >
              <strong>
                {state !== "open" && <Icon name={state === "won" ? "check" : "lock"} />}{" "}
                {missionName(id)}
              </strong>
              <span>{limitsText(mission.tokens, mission.mistakes).replace(" · ", "\n")}</span>
              <span class="unseen">{t(`missions.${state}`)}</span>
            </button>
          );
        })}
      </div>
    </>
  );
}

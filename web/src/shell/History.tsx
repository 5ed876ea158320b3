import { useState } from "preact/hooks";
import { missionName } from "../missions/names";
import { getPastGames } from "../net/api";
import { useFetched } from "../net/useFetched";
import { Replay } from "../replay/Replay";
import { Teams } from "../replay/Teams";
import { t, timeOf } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useVisit } from "../room/context";
import { verdict } from "../room/outcome";
import { Tally } from "../room/Tally";

export function History() {
  const { welcome } = useVisit();
  const { value: games, problem } = useFetched(getPastGames, welcome.room ?? "");
  const [replayed, setReplayed] = useState<string | null>(null);
  if (!games) return <p role="status">{problem ?? t("loading")}</p>;
  if (!games.length) return <p>{t("history.empty")}</p>;
  return (
    <>
      <Tally />
      <ol class="history">
        {games.map((game) => (
          <li key={game.id} data-tone={verdict(game, game.mode).tone}>
            <div>
              <strong>{verdict(game, game.mode).text}</strong>
              {game.score !== null && ` · ${t("outcome.score", { score: game.score })}`}
              <small>
                {game.mission ? missionName(game.mission) : t(`mode.${game.mode}`)} ·{" "}
                {timeOf(game.finished_at)}
              </small>
              <Teams players={game.players} />
            </div>
            <Button icon="play" onPress={() => setReplayed(game.id)}>
              {t("panel.replay")}
            </Button>
          </li>
        ))}
      </ol>
      {replayed && (
        <Dialog title={t("panel.replay")} size="large" onClose={() => setReplayed(null)}>
          <Replay id={replayed} address={welcome.address} />
        </Dialog>
      )}
    </>
  );
}

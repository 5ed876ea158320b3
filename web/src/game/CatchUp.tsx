import { useEffect, useRef, useState } from "preact/hooks";
import { getPastGames } from "../net/api";
import { serverTime } from "../net/clock";
import type { Entry, GameSummary } from "../protocol";
import { useVisit } from "../room/context";
import { explanation, verdict } from "../room/outcome";
import { SEAT_SIDE } from "../room/seats";
import { knownRoom, noteRoom, type KnownRoom } from "../state/rooms";
import { t, timeOf, timeSince } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { entryText } from "../log/entries";

const A_WHILE = 120; // seconds
const LOBBY = "lobby"; // in place of a game's id

/** What happened since this browser last had the room in sight. */
export function CatchUp() {
  const { room, me, welcome } = useVisit();
  const [missed, setMissed] = useState<Entry[]>([]);
  const [last, setLast] = useState<GameSummary>();
  const first = useRef(true);
  const { slow } = room.settings;
  const { id = LOBBY, log, outcome } = room.game ?? {};
  const over = Boolean(outcome);

  useEffect(() => {
    const code = welcome.room;
    function look() {
      if (document.hidden || !code) return;
      const known = knownRoom(code);
      const justCome = slow && first.current;
      first.current = false;
      if (!log && !known?.game) return;
      noteRoom(code, { game: id, seen: log?.length, ...(over && { ended: id }) });
      if (!known?.game) return;
      if (known.game !== id) setMissed([]);
      if (known.game !== id && known.game !== known.ended && !over)
        void untoldEnding(known).then(setLast);

      const unseen = log?.slice(known.game === id ? known.seen : 0) ?? [];
      // What they did themselves, on another device, they have seen, and all before it.
      const news = unseen.slice(unseen.map(({ by }) => by).lastIndexOf(me?.name) + 1);
      const at = news[0]?.at;
      if (at && (justCome || at < serverTime() - A_WHILE)) setMissed(news);
    }
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [id, log, over, welcome.room, slow, me?.name]);

  const seat = last?.players.find(({ name }) => name === me?.name)?.seat;
  if (!missed.length && !seat) return null;
  function close() {
    setMissed([]);
    setLast(undefined);
  }
  return (
    <Dialog title={t("catchUp")} onClose={close}>
      {last && seat && (
        <div class="warning">
          <h3>
            {t("catchUp.last")}: {verdict(last, last.mode, SEAT_SIDE[seat]).text}
          </h3>
          <p>{explanation(last, last.mode)}</p>
        </div>
      )}
      {missed.length > 0 && (
        <ol class="stack">
          {missed.map((entry, place) => (
            <li key={place}>
              {entryText(entry)}{" "}
              {entry.at && (
                <small title={timeOf(entry.at)}>{timeSince(serverTime() - entry.at)}</small>
              )}
            </li>
          ))}
        </ol>
      )}
      <Button kind="main" onPress={close}>
        {t(room.game ? "catchUp.done" : "tips.dismiss")}
      </Button>
    </Dialog>
  );
}

/** The room's last finished game, unless this browser has seen or been told its end. */
async function untoldEnding({ code, ended }: KnownRoom) {
  const [last] = await getPastGames(code).catch(() => []);
  if (!last || last.id === ended) return;
  noteRoom(code, { ended: last.id });
  return last;
}

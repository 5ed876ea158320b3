import { useEffect, useRef, useState } from "preact/hooks";
import { serverTime } from "../net/clock";
import type { Entry, GameView } from "../protocol";
import { useVisit } from "../room/context";
import { knownRoom, noteRoom } from "../state/rooms";
import { t, timeOf, timeSince } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { entryText } from "../log/entries";

const A_WHILE = 120; // seconds

/** What happened since this browser last had the game in sight. */
export function CatchUp({ game }: { game: GameView }) {
  const { room, me, welcome } = useVisit();
  const [missed, setMissed] = useState<Entry[]>([]);
  const first = useRef(true);
  const { slow } = room.settings;

  useEffect(() => {
    const code = welcome.room;
    function look() {
      if (document.hidden || !code || game.daily) return;
      const known = knownRoom(code);
      const unseen = game.log.slice(known?.game === game.id ? known.seen : 0);
      noteRoom(code, { game: game.id, seen: game.log.length });
      // What they did themselves, on another device, they have seen, and all before it.
      const news = unseen.slice(unseen.map(({ by }) => by).lastIndexOf(me?.name) + 1);
      const at = news[0]?.at;
      const justCome = slow && first.current;
      first.current = false;
      if (known?.game && at && (justCome || at < serverTime() - A_WHILE)) setMissed(news);
    }
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [game.id, game.log, game.daily, welcome.room, slow, me?.name]);

  if (!missed.length) return null;
  return (
    <Dialog title={t("catchUp")} onClose={() => setMissed([])}>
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
      <Button kind="main" onPress={() => setMissed([])}>
        {t("catchUp.done")}
      </Button>
    </Dialog>
  );
}

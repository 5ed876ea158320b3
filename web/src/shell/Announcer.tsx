import { useEffect, useRef, useState } from "preact/hooks";
import { entryText } from "../log/entries";
import { headline, instruction, turnNews } from "../room/prompt";
import { t } from "../text";
import { toast } from "../ui/Toast";
import { useVisit } from "../room/context";
import { nameOf } from "../room/seats";

/** Reads out each move, and then what is due, for those who cannot see it happen. */
export function Announcer() {
  const visit = useVisit();
  const { game } = visit.room;
  const me = visit.me?.name;
  const due = game
    ? [turnNews(game, visit), `${headline(game, visit).text}.`, instruction(game, visit)]
        .join(" ")
        .trim()
    : "";
  const [news, setNews] = useState("");
  const told = useRef({ game: game?.id, entries: game?.log.length, due: "" });

  useEffect(() => {
    const before = told.current;
    told.current = { game: game?.id, entries: game?.log.length, due };
    const fresh = game?.log.slice(game.id === before.game ? before.entries : 0) ?? [];
    const lines = [...fresh.map(entryText), ...(due === before.due ? [] : [due])];
    if (lines.length) setNews(lines.join(" "));
    // Who has seen a key, and that the key has changed, are too important to leave to the log.
    const weighty = fresh.filter(
      ({ kind, by }) => kind === "swap" || (kind === "seat" && by !== me),
    );
    if (weighty.length) toast(weighty.map(entryText).join(" "));
  }, [game, due, me]);

  // Not from the log, which the lobby lacks.
  const { host } = visit.room;
  const knownHost = useRef(host);
  useEffect(() => {
    if (host !== null && host !== knownHost.current) {
      toast(t("log.host", { name: nameOf(visit.room, host) }));
    }
    knownHost.current = host;
  }, [host, visit.room]);

  const browsers = visit.you?.browsers ?? 1;
  const knownBrowsers = useRef(browsers);
  useEffect(() => {
    if (browsers > knownBrowsers.current) toast(t("you.carry.news"));
    knownBrowsers.current = browsers;
  }, [browsers]);

  return (
    <p class="unseen announcer" role="status">
      {news}
    </p>
  );
}

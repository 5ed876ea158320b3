import "./room.css";
import { useEffect, useState } from "preact/hooks";
import { WordsLanguage } from "../board/CardText";
import { noteProgress } from "../daily/progress";
import { CatchUp } from "../game/CatchUp";
import { GameScreen } from "../game/GameScreen";
import { Lobby } from "../lobby/Lobby";
import type { Connection } from "../net/connection";
import type { ChatLine, View, Welcome } from "../protocol";
import { t } from "../text";
import { refusalText } from "../text/refusals";
import { withdrawQuestion } from "../ui/Confirmation";
import { toast } from "../ui/Toast";
import { useMedia } from "../ui/useMedia";
import { Announcer } from "./Announcer";
import { VisitContext, type Panel, type Visit } from "../room/context";
import { isSharedScreen } from "../room/seats";
import { KeyVeil } from "./KeyVeil";
import { Panels } from "./Panels";
import { useClass } from "./useClass";
import { useOnlySeat } from "./useOnlySeat";
import { usePush } from "./usePush";
import { useTurnAlert } from "./useTurnAlert";
import { useUnread } from "./useUnread";
import { useWakefulScreen } from "../ui/useWakefulScreen";

const DESK = "(min-width: 1100px) and (min-height: 600px)"; // as in game-wide.css
const CLOSING_MS = 500;

interface Props {
  connection: Connection;
  welcome: Welcome;
  view: View;
  chat?: ChatLine[];
  firstPanel?: Panel;
}

export function Room({ connection, welcome, view: { room, you }, chat, firstPanel }: Props) {
  const [panel, open] = useState<Panel | null>(firstPanel ?? null);
  const { link, overdue, refusal } = connection.value;
  const me = room.people.find((person) => person.id === you?.id);
  const spacious = useMedia(DESK) && Boolean(room.game && me && !isSharedScreen(me));
  const visit: Visit = {
    welcome,
    room,
    you,
    me,
    chat: chat ?? [],
    unread: useUnread(welcome.room, chat, you?.id, spacious || panel === "chat"),
    spacious,
    can: (action) => you?.can.includes(action) ?? false,
    request: (command) => connection.request(command),
    async send(command) {
      const answer = await connection.request(command);
      if (answer.type === "refused") toast(refusalText(answer));
      return answer.type !== "refused";
    },
    open,
  };

  noteProgress(visit);

  // A screen that people only look at has nobody to close what hides the next game.
  const unattended = !me || isSharedScreen(me);
  useEffect(() => {
    if (unattended) open((shown) => (shown === "replay" || shown === "history" ? null : shown));
  }, [unattended, room.game?.id]);
  useEffect(() => withdrawQuestion, []);
  useClass(visit);
  useOnlySeat(visit);
  useTurnAlert(visit);
  usePush(connection, visit);
  useWakefulScreen(room.game !== null);
  useEffect(() => {
    if (!refusal) return;
    // If the socket closes on it for good, the next screen says it instead.
    const timer = setTimeout(() => toast(refusalText(refusal)), CLOSING_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  return (
    <VisitContext.Provider value={visit}>
      <div class="offline" role="status">
        {link !== "open" && <p>{t("net.lost")}</p>}
        {overdue && <p>{t("net.overdue")}</p>}
      </div>
      <WordsLanguage.Provider value={room.settings.language}>
        <KeyVeil>
          {room.game ? <GameScreen key={room.game.id} game={room.game} /> : <Lobby />}
          {you && !room.game?.daily && <CatchUp />}
        </KeyVeil>
      </WordsLanguage.Provider>
      {panel && <Panels key={panel} panel={panel} />}
      <Announcer />
    </VisitContext.Provider>
  );
}

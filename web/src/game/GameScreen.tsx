import "./game.css";
import "./game-wide.css";
import { useEffect } from "preact/hooks";
import { Board, focusBoard } from "../board/Board";
import { barredAt, disclosed, identityAt, type Face } from "../board/face";
import { MeaningsRecap } from "../lists/Meanings";
import type { GameView } from "../protocol";
import { Chat } from "../room/Chat";
import { useVisit, type Visit } from "../room/context";
import { isSharedScreen, isSolo, nameOf, sitting } from "../room/seats";
import { RoomTools } from "../room/RoomTools";
import { lastEnding } from "../room/turn";
import { t } from "../text";
import { Folder } from "../ui/Folder";
import { steersByKeyboard } from "../ui/keyboard";
import { Masthead } from "../ui/Masthead";
import { Confetti } from "./Confetti";
import { Dock } from "./dock/Dock";
import { Evening } from "./Evening";
import { Log } from "../log/Log";
import { headline } from "../room/prompt";
import { Roster } from "./Roster";
import { Score } from "../room/Score";
import { Status } from "./status/Status";
import { Tips } from "./Tips";
import { usePicking, type Picking } from "./usePicking";
import { YourWords } from "./YourWords";

export function GameScreen({ game }: { game: GameView }) {
  const visit = useVisit();
  const { room, you, me, spacious } = visit;
  const picking = usePicking(game);
  const { won } = headline(game, visit);
  const ending = game.outcome ? (won === false ? "lost" : "over") : undefined;
  const { outcome } = game;
  const meant = (place: number) =>
    outcome?.meant[place]?.flatMap((card) => game.words[card] ?? []) ?? [];
  const shared = !me || isSharedScreen(me);

  // When the control in use goes away with its turn, the keyboard carries on from the board,
  // and a screen reader from the headline.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    if (steersByKeyboard()) focusBoard();
    else document.querySelector<HTMLElement>(".status h1")?.focus({ preventScroll: true });
  }, [game.step, game.challenge, you?.question, picking.purpose]);

  return (
    <div class={shared ? "game shared" : "game"} data-ended={ending}>
      {won && <Confetti />}
      <Masthead>
        <Score game={game} />
        <RoomTools />
      </Masthead>
      <main>
        <Status game={game} />
        <Board
          faces={game.words.map((_, card) => faceOf(card, game, visit, picking))}
          language={room.settings.language}
          picker={picking}
          enlarging={picking.enlarging}
          fadeCovered={Boolean(you?.key) && !picking.keyHidden}
        />
        <Dock game={game} picking={picking} />
        <div class="game-team">
          {!picking.keyHidden && <YourWords game={game} />}
          {!shared && <MeaningsRecap game={game} />}
          {spacious && <Roster />}
        </div>
        <div class="game-record">
          {shared ? (
            <Evening />
          ) : (
            room.seats.includes(me.seat) && <Tips game={game} picking={picking} />
          )}
          {shared && <MeaningsRecap game={game} />}
          <Folder title={t(outcome ? "log.recap" : "log")} class="game-log">
            <Log
              entries={game.log}
              words={game.words}
              thoughts={game.thoughts}
              ending={lastEnding(game)}
              nameless={isSolo(room)}
              meant={outcome ? meant : undefined}
            />
          </Folder>
          {spacious && room.settings.chat && !isSolo(room) && (
            <Folder title={t("panel.chat")}>
              <Chat />
            </Folder>
          )}
        </div>
      </main>
    </div>
  );
}

function faceOf(card: number, game: GameView, { room, you, me }: Visit, picking: Picking): Face {
  // Whoever guesses alone needs no telling whose pick it is.
  const evident = isSolo(room) || picking.picked.includes(card);
  const alone = evident && me && sitting(room, me.seat).length === 1 ? me.id : null;
  return {
    word: game.words[card] ?? "",
    cover: game.covers[card],
    key: picking.keyHidden ? undefined : identityAt(you?.key, card),
    barred: barredAt(game.tried, card),
    markers: game.marks
      .filter((mark) => mark.card === card && mark.person !== alone)
      .map((mark) => nameOf(room, mark.person)),
    meant: picking.purpose === "mean" && picking.picked.includes(card),
    ...(game.outcome && disclosed(game.outcome.keys, card)),
  };
}

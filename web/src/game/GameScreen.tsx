import "./game.css";
import "./game-wide.css";
import { useEffect } from "preact/hooks";
import { Board, focusBoard } from "../board/Board";
import { barredAt, disclosed, identityAt, type Face } from "../board/face";
import type { GameView } from "../protocol";
import { Chat } from "../room/Chat";
import { useVisit, type Visit } from "../room/context";
import { RoomTools } from "../room/RoomTools";
import { nameOf } from "../room/seats";
import { t } from "../text";
import { Folder } from "../ui/Folder";
import { steersByKeyboard } from "../ui/keyboard";
import { Masthead } from "../ui/Masthead";
import { Dock } from "./Dock";
import { Log } from "./Log";
import { Roster } from "./Roster";
import { Score } from "./Score";
import { Status } from "./Status";
import { usePicking, type Picking } from "./usePicking";
import { YourWords } from "./YourWords";

export function GameScreen({ game }: { game: GameView }) {
  const visit = useVisit();
  const { room, you, me, spacious } = visit;
  const picking = usePicking(game);
  const shared = !me || me.seat === "table";

  // When the control in use goes away with its turn, the keyboard carries on from the board.
  useEffect(() => {
    if (steersByKeyboard() && document.activeElement === document.body) focusBoard();
  }, [game.step, game.challenge, you?.question, picking.purpose]);

  return (
    <div class={shared ? "game shared" : "game"}>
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
          fadeCovered={Boolean(you?.key)}
        />
        <Dock game={game} picking={picking} />
        <div class="game-team">
          <YourWords game={game} />
          {spacious && <Roster />}
        </div>
        <div class="game-record">
          <Folder title={t("log")} class="game-log">
            <Log entries={game.log} />
          </Folder>
          {spacious && (
            <Folder title={t("panel.chat")} class="game-chat">
              <Chat />
            </Folder>
          )}
        </div>
      </main>
    </div>
  );
}

function faceOf(card: number, game: GameView, { room, you }: Visit, picking: Picking): Face {
  return {
    word: game.words[card] ?? "",
    cover: game.covers[card],
    key: identityAt(you?.key, card),
    barred: barredAt(game.tried, card),
    markers: game.marks
      .filter((mark) => mark.card === card)
      .map((mark) => nameOf(room, mark.person)),
    meant: picking.purpose === "mean" && picking.picked.includes(card),
    ...(game.outcome && disclosed(game.outcome.keys, card)),
  };
}

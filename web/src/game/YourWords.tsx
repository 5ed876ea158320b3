import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Folder } from "../ui/Folder";

/** For whoever holds a key: the words that they have yet to get across. */
export function YourWords({ game }: { game: GameView }) {
  const { you, room } = useVisit();
  if (!you?.side) return null;
  const words = game.words.filter((_, card) => you.agents?.includes(card));
  return (
    <Folder title={t("yourWords")} side={you.side} class="your-words">
      <ul lang={room.settings.language} translate={false} tabIndex={0} aria-label={t("yourWords")}>
        {words.map((word) => (
          <li key={word}>
            <bdi>{word}</bdi>
          </li>
        ))}
      </ul>
    </Folder>
  );
}

import { CardText } from "../board/CardText";
import { cardName, isPicture } from "../pictures";
import type { GameView } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Folder } from "../ui/Folder";
import { forCards } from "../room/prompt";

/** For whoever holds a key: the words that they have yet to get across. */
export function YourWords({ game }: { game: GameView }) {
  const { you } = useVisit();
  if (!you?.side) return null;
  const { side } = you;
  const title = t(forCards(game, "yourWords"));
  const words = game.words.filter((_, card) => you.agents?.includes(card));
  return (
    <Folder title={title} class="your-words" tone={side === "a" || side === "b" ? "agent" : side}>
      <ul tabIndex={0} aria-label={title}>
        {words.map((word) => (
          <li key={word} aria-label={isPicture(word) ? cardName(word) : undefined}>
            <CardText card={word} />
          </li>
        ))}
      </ul>
    </Folder>
  );
}

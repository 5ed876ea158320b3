import "./meanings.css";
import { useState } from "preact/hooks";
import type { GameView } from "../protocol";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Folder } from "../ui/Folder";

/** All of them at once, so that looking one up tells nobody which card is on whose mind. */
function MeaningList({ game }: { game: GameView }) {
  const pairs = Object.entries(game.meanings)
    .map(([card, meaning]) => ({ word: game.words[Number(card)] ?? "", meaning }))
    .sort((a, b) => a.word.localeCompare(b.word));
  return (
    <div class="meanings" role="group" tabIndex={0} aria-label={t("meanings")} translate={false}>
      <dl>
        {pairs.map(({ word, meaning }) => (
          <div key={word}>
            <dt dir="auto">{word}</dt>
            <dd dir="auto">{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

const hasMeanings = (game: GameView) => Object.keys(game.meanings).length > 0;

export function MeaningsButton({ game }: { game: GameView }) {
  const [open, setOpen] = useState(false);
  if (!hasMeanings(game)) return null;
  return (
    <>
      <Button kind="quiet" icon="help" onPress={() => setOpen(true)}>
        {t("meanings")}
      </Button>
      {open && (
        <Dialog title={t("meanings")} size="medium" onClose={() => setOpen(false)}>
          <MeaningList game={game} />
        </Dialog>
      )}
    </>
  );
}

export function MeaningsRecap({ game }: { game: GameView }) {
  if (!game.outcome || !hasMeanings(game)) return null;
  return (
    <Folder title={t("meanings")} class="meanings-recap">
      <MeaningList game={game} />
    </Folder>
  );
}

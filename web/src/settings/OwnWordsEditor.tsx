import { useState } from "preact/hooks";
import { getOwnWords, putOwnWords } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Dropped, ListPreview, OwnWords } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Check, Select } from "../ui/fields";
import { ListSource } from "./ListSource";
import { DroppedList, WordChips } from "./Preview";

export const BOARD_SIZE = 25;

export function OwnWordsEditor({ onDone }: { onDone: () => void }) {
  const code = useVisit().welcome.room ?? "";
  const { value: saved, problem } = useFetched(getOwnWords, code);
  if (!saved) return <p role="status">{problem ?? t("loading")}</p>;
  return <Draft saved={saved} onSave={(words) => putOwnWords(code, words).then(onDone)} />;
}

/** Nothing reaches the room until it is saved, so a bad file costs the group nothing. */
function Draft({ saved, onSave }: { saved: OwnWords; onSave: (own: OwnWords) => Promise<void> }) {
  const [words, setWords] = useState(saved.words);
  const [dropped, setDropped] = useState<Dropped[]>([]);
  const [wanted, setWanted] = useState(saved.words.length ? saved.per_board : BOARD_SIZE);
  const [adding, setAdding] = useState(false);
  const most = Math.min(words.length, BOARD_SIZE);
  const perBoard = Math.min(wanted, most);

  function take(list: ListPreview) {
    const kept = adding ? words : [];
    const known = new Set(kept.map((word) => word.toUpperCase()));
    const isKnown = (word: string) => known.has(word.toUpperCase());
    const repeats = list.words.filter(isKnown).map((text): Dropped => ({ text, why: "repeat" }));
    setWords([...kept, ...list.words.filter((word) => !isKnown(word))]);
    setDropped([...list.dropped, ...repeats]);
    if (!wanted) setWanted(BOARD_SIZE);
  }

  return (
    <>
      {words.length > 0 && <Check label={t("own.add")} value={adding} onChange={setAdding} />}
      <ListSource onRead={take} />
      <strong role="status">{t("words.count", { count: words.length })}</strong>
      {words.length > 0 && (
        <WordChips words={words} onRemove={(word) => setWords(words.filter((w) => w !== word))} />
      )}
      {dropped.length > 0 && <DroppedList dropped={dropped} />}
      {words.length > 0 && words.length < BOARD_SIZE && <p class="warning">{t("own.few")}</p>}
      {words.length > 0 && (
        <Select
          label={t("own.perBoard")}
          value={perBoard}
          options={Array.from({ length: most + 1 }, (_, less) => most - less).map((count) => [
            count,
            count === BOARD_SIZE ? t("own.perBoard.all") : String(count),
          ])}
          onChange={setWanted}
        />
      )}
      {(words.length > 0 || saved.words.length > 0) && (
        <div class="row end dialog-foot">
          <Button kind="quiet" onPress={() => setWords([])}>
            {t("own.clear")}
          </Button>
          <Button kind="main" onPress={() => onSave({ words, per_board: perBoard })}>
            {t("own.save")}
          </Button>
        </div>
      )}
    </>
  );
}

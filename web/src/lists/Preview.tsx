import { useState } from "preact/hooks";
import type { Dropped } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import type { Vocabulary } from "./kept";

// Ten thousand buttons would stall a phone. The search reaches the rest.
const MOST_SHOWN = 300;
const WORTH_SEARCHING = 40;

export function WordChips({
  words,
  meanings,
  onRemove,
}: Vocabulary & { onRemove: (word: string) => void }) {
  const [sought, setSought] = useState("");
  const found = words.filter((word) => word.toUpperCase().includes(sought.trim().toUpperCase()));
  return (
    <>
      {(words.length > WORTH_SEARCHING || sought) && (
        <input
          type="search"
          aria-label={t("own.search")}
          placeholder={t("own.search")}
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ul class="word-chips">
        {found.slice(0, MOST_SHOWN).map((word) => (
          <li key={word}>
            <button
              type="button"
              aria-label={t("own.remove", { word })}
              title={meanings[words.indexOf(word)]}
              onClick={({ currentTarget }) => {
                currentTarget.parentElement?.nextElementSibling?.querySelector("button")?.focus();
                onRemove(word);
              }}
            >
              <bdi>{word}</bdi>
              <Icon name="close" />
            </button>
          </li>
        ))}
        <More than={found.length} />
      </ul>
    </>
  );
}

export function DroppedList({ dropped }: { dropped: Dropped[] }) {
  const title = t("own.dropped", { count: dropped.length });
  return (
    <details open>
      <summary>{title}</summary>
      <ul class="dropped" tabIndex={0} aria-label={title}>
        {dropped.slice(0, MOST_SHOWN).map(({ text, why }, place) => (
          <li key={place}>
            <bdi>{text}</bdi> <small>{t(`dropped.${why}`)}</small>
          </li>
        ))}
        <More than={dropped.length} />
      </ul>
    </details>
  );
}

const More = ({ than }: { than: number }) =>
  than > MOST_SHOWN ? <li>{t("own.more", { number: than - MOST_SHOWN })}</li> : null;

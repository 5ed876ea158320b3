import "./review.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { AboutCards, CardText } from "../board/CardText";
import { ClueText } from "../board/ClueText";
import { getReview } from "../net/api";
import { useComputerPlays } from "../net/languages";
import { cardName } from "../pictures";
import type { ClueReview, FinishedGame, Review } from "../protocol";
import { languageName, t } from "../text";
import { Button } from "../ui/Button";
import { Emblem } from "../ui/Emblem";

interface Props {
  game: FinishedGame;
  onShow: (place: number) => void;
}

export function ReviewOffer({ game, onShow }: Props) {
  const [review, setReview] = useState<Review | null>(null);
  const [thinking, setThinking] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [review]);
  if (!useComputerPlays(game.language)) {
    return <small>{t("review.none", { language: languageName(game.language) })}</small>;
  }

  async function ask() {
    setThinking(true);
    setReview(await getReview(game.id).finally(() => setThinking(false)));
  }

  if (!review) {
    return (
      <Button kind="main" icon="computer" onPress={ask}>
        <span aria-live="polite">{t(thinking ? "review.thinking" : "review.ask")}</span>
      </Button>
    );
  }
  return (
    <section class="stack">
      <h2 ref={heading} tabIndex={-1}>
        {t("review")}
      </h2>
      <ol class="review">
        {review.clues.map((clue) => (
          <Verdict key={clue.place} {...{ game, onShow, clue }} best={clue.place === review.best} />
        ))}
      </ol>
    </section>
  );
}

function Verdict({ game, onShow, clue, best }: Props & { clue: ClueReview; best: boolean }) {
  const given = game.log[clue.place];
  const wordAt = (card: number) => game.words[card] ?? "";
  const meant = game.meant[clue.place]?.map(wordAt) ?? [];
  return (
    <li data-tone={given?.side ?? undefined}>
      <div class="row">
        <ClueText word={given?.word ?? null} number={given?.number ?? 0} />
        <small>
          <bdi>{given?.by}</bdi> · {t("review.found", { count: clue.found })}
        </small>
        {best && <strong class="stamp">{t("review.best")}</strong>}
      </div>
      {meant.length > 0 && (
        <p>
          <AboutCards text="replay.meant" cards={meant} />
        </p>
      )}
      {clue.reading.length > 0 && (
        <p class="row">
          {t("review.reading")}
          {clue.reading.map(([card, identity]) => (
            <span
              key={card}
              class="log-guess"
              data-tone={identity}
              role="img"
              aria-label={`${cardName(wordAt(card))}, ${t(`identity.${identity}`)}`}
            >
              <Emblem of={identity} />
              <CardText card={wordAt(card)} />
            </span>
          ))}
        </p>
      )}
      {clue.assassin !== null && (
        <p class="warning">{t("review.assassin", { word: cardName(wordAt(clue.assassin)) })}</p>
      )}
      <p>
        {clue.instead.word === given?.word ? (
          t("review.same")
        ) : (
          <>
            {t("review.instead")} <ClueText {...clue.instead} />{" "}
            <AboutCards text="review.for" cards={clue.targets.map(wordAt)} />
          </>
        )}
      </p>
      <Button kind="quiet" icon="play" onPress={() => onShow(clue.place)}>
        {t("review.show")}
      </Button>
    </li>
  );
}

import "./review.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { AboutCards, CardText } from "../board/CardText";
import { ClueText } from "../board/ClueText";
import { tieText, unsureText } from "../log/Reasons";
import { getReview } from "../net/api";
import { useComputerPlays } from "../net/languages";
import { cardName } from "../pictures";
import type { ClueReview, FinishedGame, Identity, Review } from "../protocol";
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
          <Turn key={clue.place} {...{ game, onShow, clue, review }} />
        ))}
      </ol>
    </section>
  );
}

function Turn({ game, onShow, clue, review }: Props & { clue: ClueReview; review: Review }) {
  const { place, thoughts, instead } = clue;
  const given = game.log[place];
  const wordAt = (card: number) => game.words[card] ?? "";
  const meant = game.meant[place] ?? [];
  const taken = clue.guesses.map((at) => game.words.indexOf(game.log[at]?.word ?? ""));
  const reading = clue.reading.map(([card]) => card);
  const unsureOf = Object.values(thoughts).find((it) => it?.unsure_of)?.unsure_of;
  const why = (at: number, card: number) => {
    const tie = thoughts[at]?.ties?.[card];
    return tie && <small>{tieText(tie, thoughts[at]?.earlier)}</small>;
  };
  return (
    <li data-tone={given?.side ?? undefined}>
      <div class="row">
        <ClueText word={given?.word ?? null} number={given?.number ?? 0} />
        <small>
          <bdi>{given?.by}</bdi>
        </small>
        {place === review.best && <strong class="stamp">{t("review.best")}</strong>}
        {place === review.decisive && <strong class="stamp">{t("review.decisive")}</strong>}
      </div>
      {meant.length > 0 && (
        <p>
          <AboutCards text="replay.meant" cards={meant.map(wordAt)} />
        </p>
      )}
      <dl>
        {taken.length > 0 && <dt>{t("review.taken")}</dt>}
        {clue.guesses.map((at, order) => (
          <dd key={at} class="row">
            <Guess word={game.log[at]?.word ?? ""} identity={game.log[at]?.identity} />
            {why(at, taken[order] ?? -1)}
          </dd>
        ))}
        {unsureOf && <dd>{unsureText(unsureOf)}</dd>}
        {meant.some((card) => !taken.includes(card)) && <dt>{t("review.left")}</dt>}
        {meant
          .filter((card) => !taken.includes(card))
          .map((card) => (
            <dd key={card} class="row">
              <CardText card={wordAt(card)} /> {why(place, card)}
            </dd>
          ))}
      </dl>
      {clue.assassin !== null && (
        <p class="warning">
          <AboutCards text="review.nearAssassin" cards={[wordAt(clue.assassin)]} />
        </p>
      )}
      {reading.some((card) => !taken.slice(0, reading.length).includes(card)) && (
        <p>
          <AboutCards text="review.wouldTake" cards={reading.map(wordAt)} />
        </p>
      )}
      {!game.thoughts?.[place] && (
        <p>
          {instead.word?.toLowerCase() === given?.word?.toLowerCase() &&
          instead.number === given?.number ? (
            t("review.same")
          ) : (
            <>
              {t("review.wouldGive")} <ClueText {...instead} />{" "}
              <AboutCards text="review.for" cards={clue.targets.map(wordAt)} />
            </>
          )}
        </p>
      )}
      <Button kind="quiet" icon="play" onPress={() => onShow(place)}>
        {t("review.show")}
      </Button>
    </li>
  );
}

const Guess = ({ word, identity }: { word: string; identity?: Identity | null }) =>
  identity ? (
    <span
      class="log-guess"
      data-tone={identity}
      role="img"
      aria-label={`${cardName(word)}, ${t(`identity.${identity}`)}`}
    >
      <Emblem of={identity} />
      <CardText card={word} />
    </span>
  ) : null;

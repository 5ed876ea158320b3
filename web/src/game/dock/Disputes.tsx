import type { ChallengeView, GameView, Question } from "../../protocol";
import { seen, useVisit } from "../../room/context";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";

export function ChallengeChoices({
  game,
  challenge,
}: {
  game: GameView;
  challenge: ChallengeView;
}) {
  const { can, send } = useVisit();
  const answer = (concede: boolean) => () =>
    send({ type: "answer_challenge", ...seen(game), concede });
  const vote = (invalid: boolean) => () => send({ type: "vote", ...seen(game), invalid });
  return (
    <div class="dock-actions even">
      {can("answer_challenge") && (
        <>
          <Button onPress={answer(true)}>{t("challenge.concede")}</Button>
          <Button onPress={answer(false)}>
            {t(challenge.jury ? "challenge.dispute" : "challenge.referee")}
          </Button>
        </>
      )}
      {can("vote") ? (
        <>
          <Button onPress={vote(false)}>{t("vote.valid")}</Button>
          <Button onPress={vote(true)}>{t("vote.invalid")}</Button>
        </>
      ) : (
        challenge.voters && (
          <small>
            {t("vote.count", { voted: challenge.voted.length, voters: challenge.voters.length })}
          </small>
        )
      )}
      <Countdown until={challenge.ends_at} />
    </div>
  );
}

export function RivalQuestion({ game, question }: { game: GameView; question: Question }) {
  const { send } = useVisit();
  const answer = (allowed: boolean) => () =>
    send({ type: "answer_rival", game: game.id, word: question.word, allowed });
  return (
    <div class="dock-actions even">
      <Button onPress={answer(true)}>{t("question.allow")}</Button>
      <Button onPress={answer(false)}>{t("question.refuse")}</Button>
      <Countdown until={question.ends_at} />
    </div>
  );
}

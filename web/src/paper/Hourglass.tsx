import { useEffect } from "preact/hooks";
import { useSecondsUntil } from "../net/clock";
import { chime } from "../ui/chime";
import { Countdown } from "../ui/Countdown";
import { preferences } from "../state/preferences";
import { t } from "../text";
import { Button } from "../ui/Button";
import { amend } from "./held";

const SAND_SECONDS = 90;

export function Hourglass({ until }: { until: number | null }) {
  const runOut = useSecondsUntil(until) === 0;
  useEffect(() => {
    if (runOut && preferences.value.sound) chime("turn");
  }, [runOut]);
  return (
    <div class="row fill key-hourglass">
      <span role="status" class={runOut ? "warning" : "unseen"}>
        {runOut && t("clock.out")}
      </span>
      {until !== null && !runOut ? (
        <>
          <Countdown until={until} />
          <Button onPress={() => amend(() => ({ sandUntil: null }))}>{t("cancel")}</Button>
        </>
      ) : (
        <Button
          icon="hourglass"
          onPress={() => amend(() => ({ sandUntil: Date.now() / 1000 + SAND_SECONDS }))}
        >
          {t("clock.turn")}
        </Button>
      )}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { MeaningsButton } from "../../lists/Meanings";
import { isPicture } from "../../pictures";
import { useMayHaveSeat } from "../../room/Claims";
import { seen, useVisit } from "../../room/context";
import { MainRoomLink } from "../../room/MainRoomLink";
import { dayName, t } from "../../text";
import { isSolo } from "../../room/seats";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/Confirmation";
import { latestClue } from "../../room/turn";
import { Nudge } from "./Nudge";
import { forCards } from "../../room/prompt";
import type { DockProps } from "../usePicking";

/** What a turn seldom needs, kept small. What a whole game seldom needs is in the menu. */
export function Extras({ game, picking, children }: DockProps & { children?: ComponentChildren }) {
  const visit = useVisit();
  const { room, you, me, can, send, open } = visit;
  const mayHaveSeat = useMayHaveSeat(visit);

  // The guessing goes on while someone makes up their mind, and it is still the same clue.
  const latest = useRef(game);
  latest.current = game;
  async function challenge() {
    if (!(await confirmed(t("challenge"), t("challenge.sure")))) return;
    const current = latestClue(latest.current) === latestClue(game) ? latest.current : game;
    await send({ type: "challenge", ...seen(current) });
  }

  return (
    <div class="dock-extras">
      {game.outcome && (
        <Button kind="quiet" icon="play" onPress={() => open("replay")}>
          {t("panel.replay")}
        </Button>
      )}
      {children}
      {game.words.some(isPicture) && !game.outcome && (
        <Button
          kind="quiet"
          icon="lens"
          pressed={picking.enlarging}
          onPress={() => picking.setEnlarging(!picking.enlarging)}
        >
          {t("enlarge")}
        </Button>
      )}
      {picking.peek && (
        <Button kind="quiet" icon="lock" pressed={!picking.keyHidden} onPress={picking.peek}>
          {t("key.peek")}
        </Button>
      )}
      <MeaningsButton game={game} />
      {can("challenge") && !isSolo(room) && (
        <Button kind="quiet" icon="flag" onPress={challenge}>
          {t("challenge")}
        </Button>
      )}
      {you?.owned_up && <small>{t("own_up.done")}</small>}
      {can("swap_word") && (
        <Button kind="quiet" icon="swap" onPress={() => picking.setSwapping(true)}>
          {t(forCards(game, "swap"))}
        </Button>
      )}
      {can("hurry") && (
        <Button kind="quiet" icon="forward" onPress={() => send({ type: "hurry", game: game.id })}>
          {t(can("give_clue") ? "hurry.begin" : "hurry")}
        </Button>
      )}
      <Nudge game={game} />
      <MainRoomLink />
      {game.daily && (
        <small>
          {dayName(game.daily.date)} · {t("daily.toBeat", { par: game.daily.par })}
        </small>
      )}
      {me?.seat === "undecided" && !game.daily && !room.missing.length && !mayHaveSeat && (
        <Button kind="main" icon="people" onPress={() => open("people")}>
          {t("people.join")}
        </Button>
      )}
    </div>
  );
}

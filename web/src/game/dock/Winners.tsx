import { getReplay } from "../../net/api";
import { useFetched } from "../../net/useFetched";
import type { GameView } from "../../protocol";
import { SEAT_SIDE } from "../../room/seats";
import { listOf, t } from "../../text";

/** From the game's record, since seats may have changed hands during it or since. */
export function Winners({ game }: { game: GameView }) {
  const { value: replay } = useFetched(getReplay, game.id);
  const names = replay?.game.players
    .filter(({ seat }) => replay.game.winners.some((side) => side === SEAT_SIDE[seat]))
    .map(({ name }) => name);
  if (!names?.length) return null;
  return (
    <strong class="winners">{t("outcome.winners", { names: listOf([...new Set(names)]) })}</strong>
  );
}

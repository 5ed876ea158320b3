import "./evening.css";
import type { PersonView, Side } from "../protocol";
import { useVisit } from "../room/context";
import { holdsKey, SEAT_SIDE, sitting } from "../room/seats";
import { commas, t } from "../text";
import { Folder } from "../ui/Folder";

const SIDES = ["red", "blue", "a", "b", undefined] as const;

/** For a screen that everyone looks at: the teams, and the score so far. */
export function Evening() {
  const { room } = useVisit();
  const { tally, settings } = room;
  const together = settings.mode === "coop" || settings.mode === "duet";
  const teamOf = (side?: Side) =>
    sitting(room, ...room.seats.filter((seat) => SEAT_SIDE[seat] === side)).sort(
      (one, other) => Number(holdsKey(other.seat)) - Number(holdsKey(one.seat)),
    );
  // Teams change in an evening, so each person's wins go with them.
  const named = ({ id, name }: PersonView) => {
    const wins = together ? 0 : tally.people[id]?.wins;
    return wins ? `${name}\u00a0★${wins}` : name;
  };
  const line = (
    title: string,
    figure: number | false,
    tone?: string,
    people: PersonView[] = [],
  ) => (
    <li key={title} data-tone={tone}>
      <p>
        <strong>{title}</strong> {commas(people.map(named))}
      </p>
      {figure !== false && <b>{figure}</b>}
    </li>
  );
  return (
    <Folder title={t("tally")} class="evening">
      <ul tabIndex={0} aria-label={t("panel.people")}>
        {SIDES.filter((side) => teamOf(side).length).map((side) =>
          line(
            t(`team.${side ?? "both"}`),
            !together && (side === "red" || side === "blue") && tally[`${side}_wins`],
            side,
            teamOf(side),
          ),
        )}
        {together && line(t("tally.won"), tally.shared_wins, "agent")}
        {together && line(t("tally.lost"), tally.shared_losses)}
      </ul>
    </Folder>
  );
}

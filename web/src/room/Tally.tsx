import { t, type TextKey } from "../text";
import { SureButton } from "../ui/Confirmation";
import { useVisit } from "./context";

export function Tally() {
  const { room, can, send } = useVisit();
  const { tally } = room;
  if (!tally.games) return null;
  const rows = room.people
    .flatMap((person) => {
      const record = tally.people[person.id];
      return record ? [{ ...record, ...person }] : [];
    })
    .sort((one, other) => other.wins - one.wins);
  // Games from before people were counted have only their colours.
  const uncounted = !rows.length && tally.red_wins + tally.blue_wins > 0;
  const together = tally.shared_wins + tally.shared_losses > 0;
  const figures: [TextKey, number | false | undefined, string?][] = [
    ["tally.red", uncounted && tally.red_wins, "red"],
    ["tally.blue", uncounted && tally.blue_wins, "blue"],
    ["tally.won", together && tally.shared_wins, "agent"],
    ["tally.lost", together && tally.shared_losses],
    ["tally.coop", tally.best.coop],
    ["tally.duet", tally.best.duet],
  ];
  const shown = figures.filter(([, figure]) => typeof figure === "number");

  return (
    <>
      {rows.length > 0 && (
        <table class="records">
          <thead>
            <tr>
              <th>{t("tally.name")}</th>
              <th>{t("tally.wins")}</th>
              <th>{t("tally.games")}</th>
              <th>{t("tally.asSpymaster")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, name, wins, games, as_spymaster }) => (
              <tr key={id}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{wins}</td>
                <td>{games}</td>
                <td>{as_spymaster}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {shown.length > 0 && (
        <dl class="tally">
          {shown.map(([label, figure, tone]) => (
            <div key={label} data-tone={tone}>
              <dt>{t(label)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      {can("reset_tally") && (
        <SureButton
          kind="quiet"
          action={t("tally.reset")}
          consequence={t("tally.reset.sure")}
          onPress={() => send({ type: "reset_tally" })}
        />
      )}
    </>
  );
}

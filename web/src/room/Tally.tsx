import { t, type TextKey } from "../text";
import { useVisit } from "./context";

export function Tally() {
  const { tally } = useVisit().room;
  const rivals = tally.red_wins + tally.blue_wins > 0;
  const together = tally.shared_wins + tally.shared_losses > 0;
  const figures: [TextKey, number | false | undefined, string?][] = [
    ["tally.red", rivals && tally.red_wins, "red"],
    ["tally.blue", rivals && tally.blue_wins, "blue"],
    ["tally.won", together && tally.shared_wins, "agent"],
    ["tally.lost", together && tally.shared_losses],
    ["tally.coop", tally.best.coop],
    ["tally.duet", tally.best.duet],
  ];
  if (!tally.games) return null;
  return (
    <dl class="tally">
      {figures.map(
        ([label, figure, tone]) =>
          typeof figure === "number" && (
            <div key={label} data-tone={tone}>
              <dt>{t(label)}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

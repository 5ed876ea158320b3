import type { Grid } from "../protocol";
import { t } from "../text";
import { Check } from "../ui/fields";

interface Props {
  table: Grid;
  chosen: number[];
  onChoose: (columns: number[]) => unknown;
}

/** The top of a table, with a tick over each column that goes on the cards. */
export function Columns({ table, chosen, onChoose }: Props) {
  return (
    <fieldset class="list-columns">
      <legend>{t("own.columns")}</legend>
      <div>
        <table>
          <thead>
            <tr>
              {table.header.map((name, place) => (
                <th key={place} scope="col">
                  <Check
                    label={name || t("own.column", { number: place + 1 })}
                    value={chosen.includes(place + 1)}
                    onChange={(on) =>
                      onChoose(on ? [...chosen, place + 1] : chosen.filter((n) => n !== place + 1))
                    }
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, line) => (
              <tr key={line}>
                {row.map((cell, place) => (
                  <td key={place} class={chosen.includes(place + 1) ? "chosen" : undefined}>
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </fieldset>
  );
}

import type { Reading } from "../net/api";
import type { ListPreview } from "../protocol";
import { t } from "../text";
import { Check, Select } from "../ui/fields";
import { Columns } from "./Columns";

interface Props {
  preview: ListPreview;
  asked: Reading | null; // while the server has yet to answer
  onChoose: (reading: Reading) => unknown;
}

/** The sheets and columns that were read, and the means to choose others. */
export function Choices({ preview: { table, sheets = [] }, asked, onChoose }: Props) {
  const sheet = asked?.sheet ?? sheets.flatMap(({ read }, place) => (read ? [place + 1] : []));
  const column = asked?.column ?? table?.columns ?? [];
  const others = (table?.header ?? [])
    .map((name, place): [number, string] => [
      place + 1,
      name || t("own.column", { number: place + 1 }),
    ])
    .filter(([number]) => !column.includes(number));
  return (
    <>
      {sheets.length > 0 && (
        <fieldset>
          <legend>{t("own.sheets")}</legend>
          <div class="packs">
            {sheets.map(({ name }, place) => (
              <Check
                key={place}
                label={name}
                value={sheet.includes(place + 1)}
                onChange={(on) =>
                  onChoose({
                    sheet: on ? [...sheet, place + 1] : sheet.filter((n) => n !== place + 1),
                  })
                }
              />
            ))}
          </div>
        </fieldset>
      )}
      {table && (
        <Columns
          table={table}
          chosen={column}
          onChoose={(chosen) => onChoose({ ...(sheets.length && { sheet }), column: chosen })}
        />
      )}
      {table && column.length === 1 && others.length > 0 && (
        <Select
          label={t("own.meaningColumn")}
          value={asked?.meaning?.[0] ?? table.meaning}
          options={[[0, t("own.meaningColumn.none")], ...others]}
          onChange={(meaning) =>
            onChoose({ ...(sheets.length && { sheet }), column, meaning: [meaning] })
          }
        />
      )}
    </>
  );
}

import type { Patch } from "../protocol";

type Edit = Patch["edits"][number];

/** A copy, which shares whatever the edits leave alone. */
export const patched = <T>(old: T, { edits }: Patch) =>
  edits.reduce<unknown>((value, edit) => edited(value, edit, edit.path), old) as T;

function edited(old: unknown, edit: Edit, [name, ...rest]: string[]): unknown {
  if (name !== undefined) {
    const fields = old as Record<string, unknown>;
    return { ...fields, [name]: edited(fields[name], edit, rest) };
  }
  if (edit.op === "swap") return edit.value;
  return edit.pieces.flatMap((piece) =>
    Array.isArray(piece) ? (old as unknown[]).slice(...(piece as [number, number])) : [piece],
  );
}

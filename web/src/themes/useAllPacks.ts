import { useEffect } from "preact/hooks";
import { getPacks } from "../net/api";
import type { PackView } from "../protocol";
import { Store, useStore } from "../state/store";

const all = new Store<PackView[] | null>(null);

export async function fetchPacks() {
  if (!all.value) all.set(await getPacks());
}

/** The `known` packs, or all with the themes. Those are fetched only if one of `ids` needs it. */
export function useAllPacks(known: PackView[], ids: string[]): PackView[] {
  const needed = ids.some((id) => !known.some((pack) => pack.id === id));
  useEffect(() => {
    if (needed) fetchPacks().catch(() => null); // the theme then goes unnamed
  }, [needed]);
  return useStore(all) ?? known;
}

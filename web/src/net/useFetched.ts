import { useEffect, useState } from "preact/hooks";

interface Answer<T> {
  value?: T;
  problem?: string; // the sentence that says why there is none
}

/** The answer to `get(id)` once it has come, and never a late one for an earlier id. */
export function useFetched<T>(get: (id: string) => Promise<T>, id = ""): Answer<T> {
  const [latest, setLatest] = useState<Answer<T> & { id?: string }>({});
  useEffect(() => {
    let current = true;
    get(id).then(
      (value) => current && setLatest({ id, value }),
      (error: unknown) => current && setLatest({ id, problem: (error as Error).message }),
    );
    return () => void (current = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the id says all that `get` reads
  }, [id]);
  return latest.id === id ? latest : {};
}

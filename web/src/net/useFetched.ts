import { useEffect, useState } from "preact/hooks";

/** The answer to `get(id)` once it has come, or the sentence that says why it has not. */
export function useFetched<T>(get: (id: string) => Promise<T>, id: string) {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    get(id).then(
      (value) => setState({ value }),
      (error: unknown) => setState({ problem: (error as Error).message }),
    );
  }, [get, id]);
  return state;
}

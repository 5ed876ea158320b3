import { useEffect } from "preact/hooks";
import { Store, useStore } from "./store";

/** Makes a hook that gives a part of the client that few need: null, until it has been fetched. */
export function onDemand<T>(load: () => Promise<T>) {
  const part = new Store<T | null>(null);
  return function usePart() {
    useEffect(() => void load().then((loaded) => part.set(loaded)), []);
    return useStore(part);
  };
}

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Store, useStore } from "../state/store";
import { t } from "../text";
import { toast } from "./Toast";

const AGAIN_MS = 5000;

// Vite asks for a part's styles only once, even if that fails.
const failed: HTMLLinkElement[] = [];
document.head.addEventListener(
  "error",
  ({ target }) => target instanceof HTMLLinkElement && failed.push(target),
  true,
);

/** A component that is fetched when it is first drawn. If it cannot be, it closes or tries again. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const part = new Store<{ Loaded?: ComponentType<Props> }>({});
  return function Lazy(props: Props & { onClose?: () => void }) {
    const { Loaded } = useStore(part);
    const [close] = useState(() => props.onClose);
    const [tries, setTries] = useState(0);
    useEffect(() => {
      if (Loaded) return;
      document.head.append(...failed.splice(0));
      load().then(
        (it) => part.set({ Loaded: it }),
        () => {
          toast(t("net.unreachable"));
          if (close) close();
          else setTimeout(() => setTries(tries + 1), AGAIN_MS);
        },
      );
    }, [Loaded, close, tries]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

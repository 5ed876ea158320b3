import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Store, useStore } from "../state/store";
import { t } from "../text";
import { toast } from "./Toast";

// Vite asks for a part's styles only once, even if that fails.
const failed: HTMLLinkElement[] = [];
document.head.addEventListener(
  "error",
  ({ target }) => target instanceof HTMLLinkElement && failed.push(target),
  true,
);

/** A component that is fetched when it is first drawn. If it cannot be, it says so and closes. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const part = new Store<{ Loaded?: ComponentType<Props> }>({});
  return function Lazy(props: Props & { onClose?: () => void }) {
    const { Loaded } = useStore(part);
    const [close] = useState(() => props.onClose);
    useEffect(() => {
      if (Loaded) return;
      document.head.append(...failed.splice(0));
      load().then(
        (it) => part.set({ Loaded: it }),
        () => {
          toast(t("net.unreachable"));
          close?.();
        },
      );
    }, [Loaded, close]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

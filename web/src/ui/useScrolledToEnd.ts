import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the newest line of a list in sight, when `latest` changes or the list is resized. */
export function useScrolledToEnd(latest: unknown, wanted = true) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (list && !wanted) list.scrollTop = 0;
    if (!list || !wanted) return;
    const observer = new ResizeObserver(() => (list.scrollTop = list.scrollHeight));
    observer.observe(list);
    return () => observer.disconnect();
  }, [latest, wanted]);
  return ref;
}

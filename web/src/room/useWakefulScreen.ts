import { useEffect } from "preact/hooks";

/** Keeps the screen on while people think, where the browser can. Plain HTTP cannot. */
export function useWakefulScreen(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

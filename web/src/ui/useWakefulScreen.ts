import { useEffect } from "preact/hooks";

// WebKit grants the lock only once the page has asked for it in a tap. A game may begin on someone
// else's tap, so the lobby asks too, and lets go at once.
const CHANCES = ["visibilitychange", "click", "touchend"];

/** Keeps the screen on while people think, where the browser can. Plain HTTP cannot. */
export function useWakefulScreen(wanted: boolean) {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    const letGo = () => void lock.then((held) => held?.release());
    const ask = () => {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request().catch(() => null),
      );
      if (!wanted) letGo();
    };
    ask();
    for (const chance of CHANCES) document.addEventListener(chance, ask, true);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, ask, true);
      letGo();
    };
  }, [wanted]);
}

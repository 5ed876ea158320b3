import { useEffect, useState } from "preact/hooks";

let ahead = 0; // of this device's clock, in seconds

export function setServerTime(now: number) {
  ahead = now - Date.now() / 1000;
}

export const serverTime = () => Date.now() / 1000 + ahead;

/** Whole seconds until a deadline on the server's clock, so that everyone sees the same sand. */
export function useSecondsUntil(deadline: number | null): number | null {
  const [, setSeen] = useState<number | null>(null);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => setSeen(secondsUntil(deadline)), 200);
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline === null ? null : secondsUntil(deadline);
}

const secondsUntil = (deadline: number) => Math.max(0, Math.ceil(deadline - serverTime()));

/** The browser's storage, which may be blocked or full. The game goes on without it. */

type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`watchword.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets it. False says that it could not be stored, and that the old value stays. */
export function remember(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(`watchword.${key}`);
    else window[area].setItem(`watchword.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What follows the prefix, in each key that has it. */
export function keysUnder(prefix: string): string[] {
  const start = `watchword.${prefix}`;
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? [key.slice(start.length)] : [],
    );
  } catch {
    return [];
  }
}

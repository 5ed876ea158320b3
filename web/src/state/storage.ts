/** The browser's storage, which may be blocked or full. The game goes on without it. */

type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`watchword.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(key: string, value: unknown, area: Area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(`watchword.${key}`);
    else window[area].setItem(`watchword.${key}`, JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}

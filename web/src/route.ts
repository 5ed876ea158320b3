/** Every address is relative to the page's <base>, so that a proxy may serve it under a sub-path. */

const LONGEST_ID = 40; // the server takes no more

export function currentRoute(): [page: string, id: string] {
  const root = new URL(document.baseURI).pathname;
  const [page = "", id = ""] = location.pathname.slice(root.length).split("/");
  const typed = new URLSearchParams(`id=${id}`).get("id") ?? ""; // decodes, and never throws
  return [page, (page === "r" ? plainCode(typed) : id).slice(0, LONGEST_ID)];
}

/** A room's code as any keyboard may give it: with İ or ı, accents, or full-width letters. */
export const plainCode = (typed: string) =>
  typed
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

export const roomPath = (code: string) => `r/${encodeURIComponent(code)}`;
export const passPath = (code: string, pass: string) => `${roomPath(code)}#pass=${pass}`;

/** A whole address: on the server's public one if it has told us that, and otherwise on ours. */
export function link(path: string, address: string | null = null): string {
  return new URL(path, address?.replace(/\/*$/, "/") ?? document.baseURI).href;
}

/** A pass works once, so it is taken out of the address before a reload can offer it again. */
export function takePass(): string | null {
  const pass = new URLSearchParams(location.hash.slice(1)).get("pass");
  if (pass) history.replaceState(null, "", location.pathname + location.search);
  return pass;
}

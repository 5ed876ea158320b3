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
export const personalPath = (code: string, secret: string) => `${roomPath(code)}#me=${secret}`;

/** A whole address: on the server's public one if it has told us that, and otherwise on ours. */
export function link(path: string, address: string | null = null): string {
  return new URL(path, address?.replace(/\/*$/, "/") ?? document.baseURI).href;
}

/** They are taken out of the address, before a reload offers them again or someone shares it. */
export function takeSecrets() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return { pass_code: secrets.get("pass"), link: secrets.get("me") };
}

import { recall, remember } from "../state/storage";

/** Reload a page that the server has outgrown. Only once a build, in case a cache is stubborn. */
export function reloadIfOutdated(build: string) {
  const ours = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  const tried = () => recall("reloaded", "sessionStorage") === build;
  if (build === ours || tried()) return;
  remember("reloaded", build, "sessionStorage");
  if (tried()) location.reload();
}

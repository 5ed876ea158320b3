import "./masthead.css";
import type { ComponentChildren } from "preact";
import { Portrait } from "./Emblem";

export function Masthead({ children }: { children?: ComponentChildren }) {
  return (
    <header class="masthead">
      <a class="wordmark" href="./" aria-label="Watchword">
        <Portrait of="red" />
        <span translate={false}>Watchword</span>
      </a>
      {children}
    </header>
  );
}

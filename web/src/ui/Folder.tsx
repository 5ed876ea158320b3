import "./folder.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Side } from "../protocol";
import { Emblem } from "./Emblem";

interface Props {
  title: string;
  tone?: Side | "agent";
  class?: string;
  children: ComponentChildren;
}

/** A titled part of a page, drawn as a file with a tab. */
export function Folder({ title, tone, class: name = "", children }: Props) {
  const heading = useId();
  return (
    <section class={`folder ${name}`} data-tone={tone} aria-labelledby={heading}>
      <h2 id={heading} class="folder-tab">
        {(tone === "red" || tone === "blue") && <Emblem of={tone} />}
        {title}
      </h2>
      <div class="folder-sheet stack">{children}</div>
    </section>
  );
}

import "./folder.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Side } from "../protocol";
import { Emblem } from "./Emblem";

interface Props {
  title: string;
  side?: Side;
  class?: string;
  children: ComponentChildren;
}

/** A titled part of a page, drawn as a file with a tab. */
export function Folder({ title, side, class: name = "", children }: Props) {
  const heading = useId();
  return (
    <section class={`folder ${name}`} data-tone={side} aria-labelledby={heading}>
      <h2 id={heading} class="folder-tab">
        {(side === "red" || side === "blue") && <Emblem of={side} />}
        {title}
      </h2>
      <div class="folder-sheet stack">{children}</div>
    </section>
  );
}

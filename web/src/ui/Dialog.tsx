import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { Toast } from "./Toast";

interface Props {
  title: string;
  size?: "small" | "medium" | "large";
  holdsWork?: boolean; // a stray click leaves it open, and `onClose` may decline
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, size = "small", holdsWork, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // which hands the focus back
  }, []);

  return (
    <dialog
      ref={ref}
      class={`dialog ${size}`}
      aria-labelledby={heading}
      onClose={({ currentTarget: dialog }) => {
        if (!dialog.isConnected) return;
        if (holdsWork) dialog.showModal(); // a page cannot always stop Escape from closing it
        onClose();
      }}
      onMouseDown={(event) => {
        if (!holdsWork && onBackdrop(event, event.currentTarget)) onClose();
      }}
    >
      <div class="dialog-head">
        <h2 id={heading} dir="auto">
          {title}
        </h2>
        <Button kind="quiet" icon="close" label={t("close")} onPress={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {/* The page's own toast lies under a modal dialog, out of sight and hearing. */}
      <Toast />
    </dialog>
  );
}

/** A press on the dialog's own scroll bar has the same target as one on its backdrop. */
function onBackdrop({ target, clientX: x, clientY: y }: MouseEvent, dialog: HTMLElement): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RequestFailed } from "../net/api";
import { Icon, type IconName } from "./Icon";
import { toast } from "./Toast";

export interface ButtonProps {
  onPress: () => unknown;
  kind?: "main" | "plain" | "quiet" | "danger";
  icon?: IconName;
  label?: string; // for a button that shows only its icon
  disabled?: boolean;
  pressed?: boolean; // for one that stays down
  whyNot?: string; // said to whoever presses it all the same
  children?: ComponentChildren;
}

/** It ignores presses while the last one's work is under way, and tells of a failed request. */
export function Button(props: ButtonProps) {
  const { onPress, kind = "plain", icon, label, disabled, pressed, whyNot, children } = props;
  const [busy, setBusy] = useState(false);

  async function press() {
    if (disabled && whyNot) toast(whyNot);
    if (busy || disabled) return;
    setBusy(true);
    try {
      await onPress();
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      toast(error.message);
    } finally {
      setBusy(false);
    }
  }

  return (
    <button
      type="button"
      class={`button ${kind}${label ? " icon-only" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled} // not `disabled`, which would throw the keyboard's focus away
      aria-pressed={pressed}
      data-busy={busy || undefined}
      onClick={() => void press()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

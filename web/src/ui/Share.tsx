import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { copySelected } from "./CopyLink";
import { toast } from "./Toast";

interface Props {
  text: string;
  url: string;
  kind?: "main" | "plain" | "quiet";
  children: ComponentChildren;
}

/** Hands a message to the phone's own sharing, or to the clipboard where there is none. */
export function Share({ text, url, kind, children }: Props) {
  const [field, setField] = useState<HTMLTextAreaElement | null>(null);
  const message = `${text}\n${url}`;

  async function share() {
    // A change of mind is a rejection too.
    if (typeof navigator.share === "function")
      return navigator.share({ text, url }).catch(() => null);
    const button = document.activeElement as HTMLElement | null;
    field?.select();
    toast((await copySelected(message)) ? t("copy.message") : message);
    button?.focus();
  }

  return (
    <>
      <Button kind={kind} icon="share" onPress={share}>
        {children}
      </Button>
      <textarea
        ref={setField}
        class="unseen"
        readOnly
        aria-hidden="true"
        tabIndex={-1}
        value={message}
      />
    </>
  );
}

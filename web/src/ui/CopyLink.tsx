import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { toast } from "./Toast";

const THANKS_MS = 2500;

export function CopyLink({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    field.current?.select();
    if (await copySelected(link)) {
      setCopied(true);
      setTimeout(() => setCopied(false), THANKS_MS);
    } else toast(t("copy.byHand"));
  }

  return (
    <div class="inline-form">
      <input
        ref={field}
        readOnly
        value={link}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied ? "check" : "link"} onPress={copy}>
        <span aria-live="polite">{t(copied ? "copy.done" : "copy.link")}</span>
      </Button>
    </div>
  );
}

export async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has nothing newer
    return document.execCommand("copy");
  }
}

import { useEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button } from "../ui/Button";

const MOST_ROWS = 8;

interface Props {
  pasted: string;
  onPaste: (text: string) => void;
  onRead: (list: Blob | string) => Promise<unknown>;
}

/** A list as people have it: pasted, or in a file. The server does the reading. */
export function ListSource({ pasted, onPaste, onRead }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  // Text that was not typed has come from "Edit as text", further down.
  const typed = useRef(pasted);
  useEffect(() => {
    if (!pasted || pasted === typed.current) return;
    box.current?.setSelectionRange(0, 0);
    box.current?.focus();
  }, [pasted]);
  return (
    <>
      <label class="field">
        {t("own.paste")}
        <textarea
          ref={box}
          rows={Math.max(3, pasted.split("\n", MOST_ROWS).length)}
          dir="auto"
          value={pasted}
          onInput={(event) => onPaste((typed.current = event.currentTarget.value))}
        />
      </label>
      <div class="row fill">
        <Button kind={pasted ? "main" : "plain"} onPress={() => onRead(pasted)}>
          {t("own.read")}
        </Button>
        <label class="button plain">
          {t("own.file")}
          <input
            class="unseen"
            type="file"
            onChange={({ currentTarget: chooser }) => {
              const file = chooser.files?.[0];
              if (file) void onRead(file).then(() => (chooser.value = ""));
            }}
          />
        </label>
      </div>
    </>
  );
}

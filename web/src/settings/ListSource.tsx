import { useState } from "preact/hooks";
import { previewList } from "../net/api";
import type { ListPreview } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Button } from "../ui/Button";

const MOST_BYTES = 1024 * 1024;

/** A list as people have it: pasted, or in a file. The server does the reading. */
export function ListSource({ onRead }: { onRead: (list: ListPreview) => void }) {
  const { language } = useVisit().room.settings;
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");

  async function read(list: File | string) {
    // A server that hangs up on a large upload would look like a lost connection.
    const tooLarge = new Blob([list]).size > MOST_BYTES;
    setProblem(tooLarge ? t("refusal.too_large") : "");
    if (tooLarge) return;
    try {
      onRead(await previewList(list, language));
      setPasted("");
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <>
      <label class="field">
        {t("own.paste")}
        <textarea
          rows={3}
          dir="auto"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <div class="row fill">
        <Button kind={pasted ? "main" : "plain"} onPress={() => read(pasted)}>
          {t("own.read")}
        </Button>
        <label class="button plain">
          {t("own.file")}
          <input
            class="unseen"
            type="file"
            onChange={({ currentTarget: chooser }) => {
              const file = chooser.files?.[0];
              if (file) void read(file).then(() => (chooser.value = ""));
            }}
          />
        </label>
      </div>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

import { t } from "../text";
import { Button } from "../ui/Button";

interface Props {
  pasted: string;
  onPaste: (text: string) => void;
  onRead: (list: Blob | string) => Promise<unknown>;
}

/** A list as people have it: pasted, or in a file. The server does the reading. */
export function ListSource({ pasted, onPaste, onRead }: Props) {
  return (
    <>
      <label class="field">
        {t("own.paste")}
        <textarea
          rows={3}
          dir="auto"
          value={pasted}
          onInput={(event) => onPaste(event.currentTarget.value)}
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

import { useState } from "preact/hooks";
import { RequestFailed } from "../net/api";
import { t } from "../text";
import { Button } from "../ui/Button";
import type * as part from "./Lesson";

/** Offers the lesson, which is fetched when it is wanted. */
export function LessonButton(props: Omit<part.LessonProps, "onClose">) {
  const [opened, setOpened] = useState<typeof part | null>(null);
  const open = () =>
    import("./Lesson").then(setOpened, () => {
      throw new RequestFailed(t("net.unreachable"));
    });
  return (
    <>
      <Button icon="help" onPress={open}>
        {t("lesson")}
      </Button>
      {opened && <opened.Lesson {...props} onClose={() => setOpened(null)} />}
    </>
  );
}

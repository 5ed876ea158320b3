import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import type { LessonProps } from "./Lesson";

const Lesson = lazy(async () => (await import("./Lesson")).Lesson);

export function LessonButton(props: Omit<LessonProps, "onClose">) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button icon="help" onPress={() => setShown(true)}>
        {t("lesson")}
      </Button>
      {shown && <Lesson {...props} onClose={() => setShown(false)} />}
    </>
  );
}

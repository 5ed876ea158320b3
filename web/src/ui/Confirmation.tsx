import { Store, useStore } from "../state/store";
import { t } from "../text";
import { Button, type ButtonProps } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  action: string;
  consequence: string;
  settle: (agreed: boolean) => void;
}

const asking = new Store<Question | null>(null);

/** Asks before something that cannot be taken back. */
export function confirmed(action: string, consequence: string): Promise<boolean> {
  return new Promise((settle) => asking.set({ action, consequence, settle }));
}

/** A button that asks first. */
export function SureButton({
  action,
  consequence,
  ...button
}: ButtonProps & Omit<Question, "settle">) {
  return (
    <Button
      {...button}
      onPress={async () => (await confirmed(action, consequence)) && button.onPress()}
    >
      {action}
    </Button>
  );
}

/** The question is moot: what it was about has gone. */
export function withdrawQuestion() {
  asking.value?.settle(false);
  asking.set(null);
}

export function Confirmation() {
  const question = useStore(asking);
  if (!question) return null;
  const answer = (agreed: boolean) => () => {
    asking.set(null);
    question.settle(agreed);
  };
  return (
    <Dialog title={question.action} onClose={answer(false)}>
      <p>{question.consequence}</p>
      <div class="row end">
        <Button onPress={answer(false)}>{t("cancel")}</Button>
        <Button kind="main" onPress={answer(true)}>
          {question.action}
        </Button>
      </div>
    </Dialog>
  );
}

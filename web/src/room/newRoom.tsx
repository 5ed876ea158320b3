import { useState } from "preact/hooks";
import { request, RequestFailed } from "../net/api";
import type { NewRoom, RoomMade } from "../protocol";
import { recall, remember } from "../state/storage";
import { Store, useStore } from "../state/store";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/fields";

interface Question {
  why: string;
  settle: (password: string | null) => void;
}

const asking = new Store<Question | null>(null);

/** Its code. A private server's password is asked for once. */
export async function makeRoom(wanted: NewRoom): Promise<string> {
  let password = recall("password") as string | null;
  for (;;) {
    try {
      const body = JSON.stringify({ ...wanted, password });
      const { code } = await request<RoomMade>("POST", "api/rooms", body);
      if (password) remember("password", password);
      return code;
    } catch (error) {
      if (!(error instanceof RequestFailed && error.code?.includes("password"))) throw error;
      password = await new Promise((settle) => asking.set({ why: error.message, settle }));
      if (password === null) throw new RequestFailed(t("refusal.password_needed"));
    }
  }
}

export function PasswordQuestion() {
  const question = useStore(asking);
  const [typed, setTyped] = useState("");
  if (!question) return null;
  const answer = (password: string | null) => {
    asking.set(null);
    setTyped("");
    question.settle(password);
  };
  return (
    <Dialog title={t("password")} onClose={() => answer(null)}>
      <p>{question.why}</p>
      <Form class="inline-form" onSubmit={() => answer(typed)}>
        <input
          type="password"
          required
          autofocus
          aria-label={t("password")}
          autocomplete="current-password"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button main">{t("password.send")}</button>
      </Form>
    </Dialog>
  );
}

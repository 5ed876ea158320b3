import "./chat.css";
import { useRef } from "preact/hooks";
import { useDraft } from "../state/draft";
import { t } from "../text";
import { Form } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useScrolledToEnd } from "../ui/useScrolledToEnd";
import { useVisit } from "./context";
import { SEAT_SIDE } from "./seats";

export function Chat() {
  const { chat, room, you, welcome, can, send } = useVisit();
  const [text, setText] = useDraft("chat", welcome.room ?? "", "");
  const field = useRef<HTMLInputElement>(null);
  const lines = useScrolledToEnd(chat.at(-1)?.at);
  const prompt = t(you?.side ? "chat.toSide" : "chat.toAll");

  async function say() {
    if (!text.trim()) return;
    setText("");
    if (!(await send({ type: "say", text })) && !field.current?.value) setText(text);
  }

  function toneOf(id: number) {
    const seat = room.people.find((person) => person.id === id)?.seat;
    return seat && SEAT_SIDE[seat];
  }

  return (
    <div class="chat">
      <div ref={lines} class="chat-lines" role="log" aria-label={t("panel.chat")} tabIndex={0}>
        {chat.length === 0 && <small>{t("chat.empty")}</small>}
        {chat.map((line) => (
          <p key={`${line.person} ${line.at}`} data-tone={toneOf(line.person)}>
            <bdi class="chat-name">{line.name}</bdi>{" "}
            {line.side && <small>({t("chat.private")}) </small>}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {can("say") ? (
        <Form class="inline-form" onSubmit={say}>
          <input
            ref={field}
            dir="auto"
            aria-label={prompt}
            placeholder={prompt}
            autocomplete="off"
            maxLength={welcome.limits.chat_length}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button class="button plain icon-only" aria-label={t("chat.send")}>
            <Icon name="forward" />
          </button>
        </Form>
      ) : (
        <small>{t("chat.gagged")}</small>
      )}
    </div>
  );
}

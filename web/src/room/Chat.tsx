import "./chat.css";
import { useRef, useState } from "preact/hooks";
import { useDraft } from "../state/useDraft";
import { t } from "../text";
import { Check, Form } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useScrolledToEnd } from "../ui/useScrolledToEnd";
import { useVisit } from "./context";
import { SEAT_SIDE, sitting } from "./seats";

export function Chat() {
  const { chat, room, you, me, welcome, can, send } = useVisit();
  const [text, keep] = useDraft("chat", welcome.room ?? "", "");
  const setText = (typed: string) => keep(() => typed);
  const field = useRef<HTMLInputElement>(null);
  const lines = useScrolledToEnd(chat.at(-1)?.at);
  const [chosen, choose] = useState<"all" | "side">("side");
  const hasSide = Boolean(
    you?.side && me && sitting(room, me.seat).some((p) => p !== me && !p.computer),
  );
  const to = hasSide ? chosen : "all";
  const prompt = t(to === "side" ? "chat.toSide" : "chat.toAll");

  async function say() {
    if (!text.trim()) return;
    setText("");
    if (!(await send({ type: "say", text, to })) && !field.current?.value) setText(text);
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
          <p key={`${line.person} ${line.at} ${line.text}`} data-tone={toneOf(line.person)}>
            <bdi class="chat-name">{line.name}</bdi>{" "}
            {line.side && <small>({t(line.held ? "chat.held" : "chat.private")}) </small>}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {can("say") && hasSide && (
        <Check
          label={t("chat.toAll")}
          value={to === "all"}
          onChange={(on) => choose(on ? "all" : "side")}
        />
      )}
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
        <small>
          {t(
            !room.settings.chat ? "refusal.chat_off" : me?.muted ? "refusal.muted" : "chat.gagged",
          )}
        </small>
      )}
    </div>
  );
}

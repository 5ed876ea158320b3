import "./fields.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  disabled?: boolean;
  onChange: (value: T) => unknown;
}

export function Check({
  label,
  hint,
  value,
  disabled,
  onChange,
}: Field<boolean> & { hint?: string }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

export function Select<T extends string | number>(
  props: Field<T> & { options: [value: T, label: string][]; hideLabel?: boolean },
) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? "unseen" : undefined}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        disabled={props.disabled}
        onChange={({ currentTarget }) => {
          const chosen = props.options[currentTarget.selectedIndex];
          if (chosen) props.onChange(chosen[0]);
        }}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function NumberField(props: Field<number> & { min: number; max: number }) {
  // Kept apart while it is typed, or news from the room would overwrite it.
  const [typed, setTyped] = useState<string | null>(null);
  async function commit(text: string) {
    if (text) await props.onChange(Math.min(props.max, Math.max(props.min, Math.round(+text))));
    setTyped(null);
  }
  return (
    <label class="field">
      {props.label}
      <input
        type="number"
        inputMode="numeric"
        min={props.min}
        max={props.max}
        value={typed ?? props.value}
        disabled={props.disabled}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => void commit(event.currentTarget.value)}
      />
    </label>
  );
}

const IME_KEY = 229;

export function Form(props: {
  class: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}) {
  // An input method's Enter chooses among its readings of a word that is not finished yet.
  const composing = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.addEventListener("compositionstart", () => (composing.current = true));
    form.current?.addEventListener("compositionend", () => (composing.current = false));
  }, []);
  return (
    <form
      ref={form}
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        if (!composing.current) props.onSubmit();
      }}
      onKeyDown={(event) => {
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari says so in no other way
        if (event.key === "Enter" && event.keyCode === IME_KEY) event.preventDefault();
      }}
      onPointerDown={({ target }) => {
        // A press on its button settles the word, as leaving the field does.
        if (composing.current && !(target instanceof HTMLInputElement)) {
          form.current?.querySelector("input")?.blur();
        }
      }}
    >
      {props.children}
    </form>
  );
}

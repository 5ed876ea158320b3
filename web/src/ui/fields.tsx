import "./fields.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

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

// The code of an Enter that confirms an input method's word. `isComposing` does not tell: Safari
// has cleared it by then, and Android sets it for plain typing, where Enter means "send".
const IME_KEY = 229;

export function Form(props: {
  class: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}) {
  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
      onKeyDown={(event) => {
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells
        if (event.key === "Enter" && event.keyCode === IME_KEY) event.preventDefault();
      }}
    >
      {props.children}
    </form>
  );
}

import "./toast.css";
import { Store, useStore } from "../state/store";

const SHOWN_MS = 7000;
const current = new Store<{ text: string } | null>(null);

export function toast(text: string) {
  const shown = { text };
  current.set(shown);
  setTimeout(() => {
    if (current.value === shown) current.set(null);
  }, SHOWN_MS);
}

export function Toast() {
  const shown = useStore(current);
  return (
    <div class="toast" role="alert">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}

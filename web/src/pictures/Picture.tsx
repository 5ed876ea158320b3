import { onDemand } from "../state/onDemand";
import "./picture.css";

const useScene = onDemand(() => import("./Scene"));

/** Fills its box, at any size. Whoever shows it says the same in words, with `cardName`. */
export function Picture({ card }: { card: string }) {
  const loaded = useScene();
  return (
    <span class="picture" aria-hidden="true">
      {loaded && <loaded.Scene card={card} />}
    </span>
  );
}

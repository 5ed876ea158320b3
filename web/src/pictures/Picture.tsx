import { lazy } from "../ui/lazy";
import "./picture.css";

const Scene = lazy(async () => (await import("./Scene")).Scene);

/** Fills its box, at any size. Whoever shows it says the same in words, with `cardName`. */
export function Picture({ card }: { card: string }) {
  return (
    <span class="picture" aria-hidden="true">
      <Scene card={card} />
    </span>
  );
}

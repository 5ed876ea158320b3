import type { Seat } from "../protocol";
import { useVisit } from "../room/context";
import { roleOf } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { mayHandOver } from "./handover";

export function TakeSeat({ seat, label }: { seat: Seat; label?: string }) {
  const visit = useVisit();
  const { me, send } = visit;
  const action = t(`role.${roleOf(seat)}.take`);

  async function take() {
    if (!(await mayHandOver(visit, action, [seat], me))) return;
    // The button goes with the seat, and would take the keyboard's place on the page with it.
    if (await send({ type: "take_seat", seat })) {
      document.querySelector<HTMLElement>(`[data-seat=${seat}]`)?.focus({ preventScroll: true });
    }
  }

  return (
    <Button kind={me?.seat === "undecided" ? "main" : "plain"} onPress={take}>
      {label ?? action}
    </Button>
  );
}

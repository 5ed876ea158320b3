import type { Command } from "../net/connection";
import type { PersonView, Seat, Style } from "../protocol";
import { useVisit } from "../room/context";
import { prefer } from "../state/preferences";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { Dialog } from "../ui/Dialog";
import { StyleChoice } from "./Computers";
import { mayHandOver } from "./handover";

/** What the host can do about someone. */
export function PersonTools({ person, onClose }: { person: PersonView; onClose: () => void }) {
  const visit = useVisit();
  const { room, send } = visit;
  const { id, name, seat, computer } = person;
  const seats: Seat[] = computer ? room.seats : [...room.seats, "spectator"];

  async function act(command: Command) {
    if (await send(command)) onClose();
  }

  async function remove() {
    if (computer || (await confirmed(t("person.remove"), t("person.remove.sure", { name })))) {
      await act({ type: "remove", person: id });
    }
  }

  async function move(to: Seat) {
    if (await mayHandOver(visit, t("person.move"), [to], person)) {
      await act({ type: "assign_seat", person: id, seat: to });
    }
  }

  async function makeHost() {
    if (await confirmed(t("person.makeHost"), t("person.makeHost.sure", { name }))) {
      await act({ type: "pass_host", person: id });
    }
  }

  async function restyle(style: Style) {
    prefer({ computerStyle: style });
    if (await send({ type: "remove", person: id })) {
      await send({ type: "add_computer", seat, style, name });
    }
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <fieldset>
        <legend>{t("person.move")}</legend>
        <div class="row fill">
          {seats
            .filter((other) => other !== seat)
            .map((other) => (
              <Button key={other} onPress={() => move(other)}>
                {t(`seat.${other}`)}
              </Button>
            ))}
        </div>
      </fieldset>
      {computer ? (
        <StyleChoice label={t("computer.style")} value={computer} onChange={restyle} />
      ) : (
        <Button onPress={makeHost}>{t("person.makeHost")}</Button>
      )}
      <Button kind="danger" onPress={remove}>
        {t("person.remove")}
      </Button>
    </Dialog>
  );
}

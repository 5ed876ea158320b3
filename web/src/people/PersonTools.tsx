import type { Command } from "../net/connection";
import type { PersonView, Seat, Style } from "../protocol";
import { useVisit } from "../room/context";
import { Rename } from "../room/Rename";
import { prefer } from "../state/preferences";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed, SureButton } from "../ui/Confirmation";
import { Dialog } from "../ui/Dialog";
import { StyleChoice } from "./Computers";
import { mayHandOver } from "./handover";

/** What the host can do about someone. */
export function PersonTools({ person, onClose }: { person: PersonView; onClose: () => void }) {
  const visit = useVisit();
  const { room, you, can, send } = visit;
  const { id, name, seat, computer, muted } = person;
  const tables = you?.groups;
  const seats: Seat[] = computer ? room.seats : [...room.seats, "spectator"];

  async function act(command: Command) {
    if (await send(command)) onClose();
  }

  async function remove() {
    if (computer || (await confirmed(t("person.remove"), t("person.remove.chat", { name })))) {
      await act({ type: "remove", person: id });
    }
  }

  async function move(to: Seat) {
    if (await mayHandOver(visit, t("person.move"), [to], person)) {
      await act({ type: "assign_seat", person: id, seat: to });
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
        <legend>{t(tables ? "tables.move" : "person.move")}</legend>
        <div class="row fill">
          {tables?.map(
            ({ code, people }, place) =>
              !people.includes(id) && (
                <Button
                  key={code}
                  onPress={() => act({ type: "move_to_group", person: id, group: code })}
                >
                  {t("groups.name", { number: place + 1 })}
                </Button>
              ),
          )}
          {!tables &&
            seats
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
        <>
          {can("rename_person") && (
            <Rename
              label={t("person.name")}
              name={name}
              onName={(to) => act({ type: "rename_person", person: id, name: to })}
            />
          )}
          {can("mute") && (
            <Button onPress={() => act({ type: "mute", person: id, muted: !muted })}>
              {t(muted ? "person.unmute" : "person.mute")}
            </Button>
          )}
          {can("pass_host") && person.connected && !tables && (
            <SureButton
              action={t("person.makeHost")}
              consequence={t("person.makeHost.sure", { name })}
              onPress={() => act({ type: "pass_host", person: id })}
            />
          )}
        </>
      )}
      {id !== room.owner && (
        <Button kind="danger" onPress={remove}>
          {t("person.remove")}
        </Button>
      )}
    </Dialog>
  );
}

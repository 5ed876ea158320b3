import { useState } from "preact/hooks";
import type { PersonView } from "../protocol";
import { useVisit, type Visit } from "../room/context";
import { isSharedScreen } from "../room/seats";
import { commas, t } from "../text";
import { Icon } from "../ui/Icon";
import { PersonTools } from "./PersonTools";

export function Person({ person }: { person: PersonView }) {
  const visit = useVisit();
  const [managing, setManaging] = useState(false);
  const notes = notesOn(person, visit);
  const tag = (
    <>
      <Icon name={person.computer ? "computer" : isSharedScreen(person) ? "screen" : "person"} />
      <span class="person-words">
        <bdi>{person.name}</bdi> {notes && <small>{notes}</small>}
      </span>
    </>
  );
  return (
    <li class={person.connected ? "person" : "person away"}>
      {visit.can("remove") && person.id !== visit.me?.id ? (
        <button type="button" aria-haspopup="dialog" onClick={() => setManaging(true)}>
          {tag}
          <Icon name="sliders" />
        </button>
      ) : (
        <span>{tag}</span>
      )}
      {managing && <PersonTools person={person} onClose={() => setManaging(false)} />}
    </li>
  );
}

function notesOn(person: PersonView, { me, room }: Visit): string {
  return commas(
    [
      person.id === me?.id && t("person.you"),
      person.id === room.owner && t("person.host"),
      person.id === room.host && person.id !== room.owner && t("person.standIn"),
      person.muted && t("person.muted"),
      person.seat === "spectator" && t("person.watching"),
      person.computer && t(`style.${person.computer}`),
      !person.connected && t("person.away"),
    ].filter((note) => typeof note === "string"),
  );
}

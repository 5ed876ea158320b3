import { makeRoom } from "../net/api";
import { link, roomPath } from "../route";
import { leaveErrand, type Errand } from "../state/errand";
import { language } from "../text";

export async function openRoom(errand: Errand, words = language.value) {
  goTo((await makeRoom({ language: words })).code, errand);
}

export function goTo(code: string, errand: Errand) {
  leaveErrand(errand);
  location.assign(link(roomPath(code)));
}

/** A picture card is a string: its layouts, then its drawings, as in `picture:on/turtle/crown`. */

const PREFIX = "picture:";

export const isPicture = (card: string) => card.startsWith(PREFIX);

export function readPicture(card: string) {
  const [plan = "", ...drawings] = card.slice(PREFIX.length).split("/");
  return { layouts: plan.split("-"), drawings };
}

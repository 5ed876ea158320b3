export { isPicture } from "./card";
export { cardName } from "./names";
export { Picture } from "./Picture";

// The pages for a game on a real table, which are fetched only by those who open one.
export { KeyPage } from "./KeyPage";
export { PrintPage } from "./PrintPage";

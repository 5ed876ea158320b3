/** Made by scripts/pictures.js. Each drawing is on a square of 32. */
declare module "virtual:shapes" {
  export type Point = [x: number, y: number];
  export interface Shape {
    box: [left: number, top: number, right: number, bottom: number];
    rows: number[]; // its silhouette: 16 rows of 16 bits
    foot: number;
    crest: Point;
    face?: [...Point, radius: number];
    on?: Point;
    in?: [...Point, width: number];
    within?: [...Point, size: number];
    held?: Point;
    under?: Point;
  }
  const shapes: Partial<Record<string, Shape>>;
  export default shapes;
}

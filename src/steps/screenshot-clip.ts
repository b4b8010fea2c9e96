/** The largest texture of most graphics cards. Past it, an image is blank or repeats itself. */
export const LONGEST_SIDE = 16_384;

export type Box = { x: number; y: number; width: number; height: number };

/** As much of an area as one screenshot can hold. */
export function clipOf({ x, y, width, height }: Box): Box & { scale: number } {
  const cut = (side: number): number => Math.min(Math.max(side, 1), LONGEST_SIDE);
  return { x, y, width: cut(width), height: cut(height), scale: 1 };
}

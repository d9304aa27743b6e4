export function isPacked(take: TakeData): boolean;
/**
 * Returns a copy of a compact take that has its frames, or an ordinary take as it is. Throws an Error if a channel is
 * missing or damaged.
 * @type {(take: TakeData, fps: number) => TakeData}
 */
export const unpacked: (take: TakeData, fps: number) => TakeData;
import type { TakeData } from "./format.js";

export function lineAt(stretch: Stretch, time: number): LineSample;
/** Converts an exported stretch to the project's space. @type {(stretch: Stretch, space: Space) => Stretch} */
export const stretchIn: (stretch: Stretch, space: Space) => Stretch;
/**
 * The stretch that holds the time of a frame. There must be a stretch.
 * @type {(stretches: Stretch[], time: number) => Stretch}
 */
export const stretchAt: (stretches: Stretch[], time: number) => Stretch;
import type { Stretch } from "../format.js";
import type { LineSample } from "../format.js";
import type { Space } from "../space.js";

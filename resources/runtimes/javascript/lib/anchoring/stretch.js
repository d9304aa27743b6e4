/** @import { LineSample, Stretch } from "../format.js" */
/** @import { Space } from "../space.js" */

import { clamp, firstIndex } from "../numbers.js";
import { lerp } from "../vector.js";

/** Converts an exported stretch to the project's space. @type {(stretch: Stretch, space: Space) => Stretch} */
export const stretchIn = (stretch, space) => ({
    ...stretch,
    eyeHeight: stretch.eyeHeight / space.unit,
    partnerHeight: stretch.partnerHeight / space.unit,
    samples: stretch.samples.map(({ position, toward }) => ({
        position: space.positionIn(position),
        toward: space.positionIn(toward),
    })),
});

/** @type {(stretch: Stretch, time: number) => LineSample} */
export function lineAt({ start, end, samples }, time) {
    const last = samples.length - 1;
    const along = end > start ? clamp((time - start) / (end - start), 0, 1) * last : 0;
    const index = Math.floor(along);
    const [from, to, share] = [samples[index], samples[Math.min(index + 1, last)], along - index];
    return { position: lerp(from.position, to.position, share), toward: lerp(from.toward, to.toward, share) };
}

/**
 * The stretch that holds the time of a frame. There must be a stretch.
 * @type {(stretches: Stretch[], time: number) => Stretch}
 */
export const stretchAt = (stretches, time) =>
    stretches[Math.max(firstIndex(stretches, ({ start }) => time + 1e-6 < start) - 1, 0)];

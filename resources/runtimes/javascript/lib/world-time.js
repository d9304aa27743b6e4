// Converts a take's own seconds, which are the screen's, to the seconds that pass in its world.

/** @import { RateKey } from "./format.js" */

import { clamp, mix } from "./numbers.js";

/** The integral of the rate from the first key to a time. @type {(keys: readonly RateKey[], time: number) => number} */
function sinceFirstKey(keys, time) {
    const first = keys[0];
    const last = keys[keys.length - 1];
    let sum = Math.min(time - first.time, 0) * first.rate + Math.max(time - last.time, 0) * last.rate;
    for (let index = 1; index < keys.length; ++index) {
        const from = keys[index - 1];
        const to = keys[index];
        const covered = clamp(time - from.time, 0, to.time - from.time);
        if (covered > 0) sum += covered * mix(from.rate, to.rate, covered / (to.time - from.time) / 2);
    }
    return sum;
}

/**
 * The integral from 0 of a rate that runs in straight lines between its keys, and is level beyond them.
 * @type {(keys: readonly RateKey[], seconds: number) => number}
 */
export const worldTimeAt = (keys, seconds) =>
    keys.length === 0 ? seconds : sinceFirstKey(keys, seconds) - sinceFirstKey(keys, 0);

export function steepSpansOf(track: Track): SteepSpan[];
export function walkingYawAt(track: Track, spans: SteepSpan[], place: Place): number;
/**
 * A stretch of a rail that is too steep to give a heading, such as a lift, a ladder or the riser of a stair.
 */
export type SteepSpan = {
    start: number;
    end: number;
    yawBefore: number;
    yawAfter: number;
};
import type { Track } from "./track.js";
import type { Place } from "./track.js";

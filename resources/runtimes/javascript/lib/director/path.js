/** @import { Vec3 } from "../format.js" */

import { AngleBlend } from "../easing.js";
import { mix } from "../numbers.js";
import { forwardOf, pitchOf, rotationOf, yawOf } from "../rotation.js";
import { add, addScaled, length, lerp, scale, sub, unit, zero } from "../vector.js";

/**
 * Where the two cameras of a blend are in one frame, and the points that they look at.
 * @typedef {{from: Vec3, to: Vec3, fromPivot: Vec3, toPivot: Vec3}} Ends
 */

/** @type {(ends: Ends, weight: number) => Vec3} */
export const pivotAt = (ends, weight) => lerp(ends.fromPivot, ends.toPivot, weight);

/**
 * Interpolates each point, or extrapolates it for a `share` over 1.
 * @type {(a: Ends, b: Ends, share: number) => Ends}
 */
export const endsBetween = (a, b, share) => ({
    from: lerp(a.from, b.from, share),
    to: lerp(a.to, b.to, share),
    fromPivot: lerp(a.fromPivot, b.fromPivot, share),
    toPivot: lerp(a.toPivot, b.toPivot, share),
});

/** The way that a camera travels in one blend: a straight line or an arc round the pivot, with a smooth bulge added. */
export class BlendPath {
    #heading = new AngleBlend();

    /**
     * @param {boolean} arcs
     * @param {number} extraTurn 360 or -360 for an arc that goes the long way round.
     * @param {Vec3} early This and `late` are the inner control points of the bulge, a cubic Bézier curve.
     * @param {Vec3} late
     */
    constructor(arcs, extraTurn = 0, early = zero, late = zero) {
        this.arcs = arcs;
        this.extraTurn = extraTurn;
        this.early = early;
        this.late = late;
    }

    /** The same path, not yet travelled. */
    afresh() {
        return new BlendPath(this.arcs, this.extraTurn, this.early, this.late);
    }

    /** The position at a weight from 0 to 1. Call this in order of time. @param {Ends} ends @param {number} weight */
    at(ends, weight) {
        const bulge = scale(lerp(this.early, this.late, weight), 3 * weight * (1 - weight));
        if (!this.arcs) return add(lerp(ends.from, ends.to, weight), bulge);
        const [from, to] = [sub(ends.from, ends.fromPivot), sub(ends.to, ends.toPivot)];
        const [fromYaw, toYaw] = [yawOf(unit(from), yawOf(unit(to))), yawOf(unit(to), yawOf(unit(from)))];
        const yaw = this.#heading.between(fromYaw, toYaw, weight) + this.extraTurn * weight;
        const way = forwardOf(rotationOf(yaw, mix(pitchOf(from), pitchOf(to), weight)));
        return addScaled(add(pivotAt(ends, weight), bulge), way, mix(length(from), length(to), weight));
    }
}

/**
 * Where the two cameras of a blend are in one frame, and the points that they look at.
 * @typedef {{from: Vec3, to: Vec3, fromPivot: Vec3, toPivot: Vec3}} Ends
 */
/** @type {(ends: Ends, weight: number) => Vec3} */
export const pivotAt: (ends: Ends, weight: number) => Vec3;
/**
 * Interpolates each point, or extrapolates it for a `share` over 1.
 * @type {(a: Ends, b: Ends, share: number) => Ends}
 */
export const endsBetween: (a: Ends, b: Ends, share: number) => Ends;
/** The way that a camera travels in one blend: a straight line or an arc round the pivot, with a smooth bulge added. */
export class BlendPath {
    /**
     * @param {boolean} arcs
     * @param {number} extraTurn 360 or -360 for an arc that goes the long way round.
     * @param {Vec3} early This and `late` are the inner control points of the bulge, a cubic Bézier curve.
     * @param {Vec3} late
     */
    constructor(arcs: boolean, extraTurn?: number, early?: Vec3, late?: Vec3);
    arcs: boolean;
    extraTurn: number;
    early: Vec3;
    late: Vec3;
    /** The same path, not yet travelled. */
    afresh(): BlendPath;
    /** The position at a weight from 0 to 1. Call this in order of time. @param {Ends} ends @param {number} weight */
    at(ends: Ends, weight: number): Vec3;
    #private;
}
/**
 * Where the two cameras of a blend are in one frame, and the points that they look at.
 */
export type Ends = {
    from: Vec3;
    to: Vec3;
    fromPivot: Vec3;
    toPivot: Vec3;
};
import type { Vec3 } from "../format.js";

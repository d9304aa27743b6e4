/**
 * Smooths a pose that changes on physics ticks, for a picture that is drawn at another rate. Give the result both to
 * the camera and to the model that is drawn. It runs one tick behind the physics, and takes a unit to be a metre.
 */
export class TickSmoother {
    /**
     * Notes the pose after a tick. A respawn is not smoothed, and a tick that is not finite is dropped.
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} seconds How long the tick lasted.
     */
    tick(position: Vec3, forward: Vec3, seconds: number): void;
    /**
     * Says that the pose has been moved by `offset` since the latest tick, as by a portal or a change of origin.
     * @param {Vec3} offset
     */
    shift(offset: Vec3): void;
    /** Has the next tick's pose shown at once, for a teleport that is too short to be noticed. */
    reset(): void;
    /**
     * Returns the pose to show in a frame. Call this after the frame's ticks.
     * @param {number} seconds How long the frame lasted.
     * @returns {SubjectPlace}
     */
    advance(seconds: number): SubjectPlace;
    #private;
}
import type { Vec3 } from "./format.js";
import type { SubjectPlace } from "./subject.js";

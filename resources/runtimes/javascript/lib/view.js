/** @import { Body, Quat, Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { RigInput } from "./rig-run.js" */

import { bothFovs, clamp, degrees, remainder } from "./numbers.js";
import { inverse, rotate, yawOf } from "./rotation.js";
import { sub, unit } from "./vector.js";

/** @typedef {{yaw: number, pitch: number, tilt: Quat}} PlayerView The angles are measured from the tilt. */

const lockLag = 0.15;
const lockedShareOfFov = 0.3;
const driftLag = 0.5; // Seconds in which the drift back behind the subject makes up 63% of the way.

/** @type {(body: Body, pitch: number) => number} */
const allowedPitch = (body, pitch) => Math.max(Math.min(pitch, body.maxPitch), body.minPitch);

/**
 * The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
 * @param {number} seconds Since the drift began.
 */
const drifted = (seconds) => (seconds < 1 ? Math.max(seconds, 0) ** 2 / 2 : seconds - 0.5);

/** The view of a camera that the player turns. */
export class View {
    yaw = 0;
    pitch = 0;
    /** Whether the player's look or a lock turned the view in the latest frame. */
    steered = false;

    #started = false;
    #idleFor = 0;

    /**
     * Turns the view for one frame, by the player's look, a lock or the drift back behind the subject.
     * @param {Rig} rig
     * @param {RigInput} input
     * @param {Quat} tilt What the angles are measured from.
     * @param {number} subjectYaw
     * @param {Vec3} aimPoint
     */
    turn({ body, lens }, { view, waiting, lock, seconds, game }, tilt, subjectYaw, aimPoint) {
        if (view || waiting || !this.#started) {
            this.yaw = view ? view.yaw : subjectYaw;
            this.pitch = allowedPitch(body, (view ?? body).pitch);
            this.#idleFor = 0;
        }
        this.#started = true;
        this.steered = !waiting && (lock !== undefined || game.look.yaw !== 0 || game.look.pitch !== 0);
        if (waiting) return;
        this.#idleFor = this.steered ? 0 : this.#idleFor + seconds;
        if (lock) {
            const { fovVertical } = bothFovs(lens.fov, lens.fovAxis, game.aspect);
            this.#turnToLock(body, rotate(inverse(tilt), sub(lock, aimPoint)), fovVertical, seconds);
        } else {
            this.yaw += game.look.yaw;
            this.pitch += game.look.pitch;
        }
        this.pitch = allowedPitch(body, this.pitch);
        if (body.recentre > 0) this.#recentre(body, subjectYaw, seconds);
    }

    /**
     * Turns towards a point that is at `offset` from the subject's aim point. The pitch leaves its usual value only as
     * far as it must to keep the point well inside the picture.
     * @param {Body} body
     * @param {Vec3} offset
     * @param {number} fovVertical
     * @param {number} seconds
     */
    #turnToLock(body, offset, fovVertical, seconds) {
        const share = 1 - Math.exp(-seconds / lockLag);
        const level = Math.hypot(offset.x, offset.z);
        // Within a metre the turn weakens, so that a target which passes overhead does not spin the view.
        this.yaw += remainder(yawOf(unit(offset), this.yaw) - this.yaw, 360) * share * Math.min(level, 1);
        const elevation = degrees(Math.atan2(offset.y, level + Math.abs(body.distance) / 2));
        const room = lockedShareOfFov * fovVertical;
        this.pitch += (allowedPitch(body, clamp(body.pitch, elevation - room, elevation + room)) - this.pitch) * share;
    }

    /**
     * Drifts back behind the subject, once there has been no input for long enough.
     * @param {Body} body
     * @param {number} subjectYaw
     * @param {number} seconds
     */
    #recentre(body, subjectYaw, seconds) {
        const past = this.#idleFor - body.recentre;
        const share = 1 - Math.exp((drifted(past - seconds) - drifted(past)) / driftLag);
        this.yaw += remainder(subjectYaw - this.yaw, 360) * share;
        this.pitch += (allowedPitch(body, body.pitch) - this.pitch) * share;
    }
}

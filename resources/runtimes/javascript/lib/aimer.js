/** @import { Framing } from "./aim.js" */
/** @import { Look } from "./aim-track.js" */
/** @import { BodyInput, Mount } from "./bodies/mount.js" */
/** @import { Carry } from "./carry.js" */
/** @import { Quat, Vec3 } from "./format.js" */
/** @import { LensNow } from "./lens.js" */

import { Framer, keepLooking, lookAlong, remembers } from "./aim.js";
import { AimTrackPlayer, usualFocus } from "./aim-track.js";
import { watchedPoint } from "./bodies/mount.js";
import { bothFovs, valueAt } from "./numbers.js";
import { anglesOf, forwardOf, multiply, rotationOf } from "./rotation.js";
import { lagBehind } from "./spring.js";
import { meanDirectionAhead, placeAtTime, positionAt } from "./track.js";
import { across, addScaled, distance, length, sub, unit, worldUp, zero } from "./vector.js";

const velocitySmoothing = 0.3;

/**
 * What the earlier stages have decided in one frame.
 * @typedef {object} Shot
 * @property {BodyInput} input
 * @property {Mount} mount
 * @property {Vec3} eye The camera's position after collision.
 * @property {LensNow} lens
 * @property {(subject: string) => Vec3 | undefined} aimPointOf
 */

/** @type {(shot: Shot) => Framing} */
function framingOf({ input: { rig, time } }) {
    const { aim, curves } = rig;
    if (curves.screenX.length + curves.screenY.length === 0) return aim;
    const screenX = valueAt(curves.screenX, time, aim.screenX);
    return { ...aim, screenX, screenY: valueAt(curves.screenY, time, aim.screenY) };
}

/** @type {(shot: Shot) => Framer} */
function framerOf(shot) {
    const { input, lens, mount } = shot;
    const fovs = bothFovs(lens.fov, lens.fovAxis, input.aspect);
    return new Framer(framingOf(shot), fovs, lens.roll, mount.up);
}

/** Puts the camera's yaw and pitch keys in place of a rotation's own. @type {(q: Quat, input: BodyInput) => Quat} */
function withKeys(q, { rig: { curves }, time }) {
    if (curves.yaw.length + curves.pitch.length === 0) return q;
    const { yaw, pitch, roll } = anglesOf(q);
    return rotationOf(valueAt(curves.yaw, time, yaw), valueAt(curves.pitch, time, pitch), roll);
}

/** The rotation of a body that owns its aim. @type {(shot: Shot) => Quat} */
function ownAim({ input: { tilt }, mount: { yaw, pitch = 0 } }) {
    return tilt ? multiply(tilt, rotationOf(yaw, pitch)) : rotationOf(yaw, pitch);
}

/** The stage of a camera that decides which way it looks. */
export class Aimer {
    /** The camera's own rotation, before keys, roll and shake. @type {Quat | undefined} */
    #rotation;
    /** @type {Vec3 | undefined} */
    #toTarget;
    /** The aim target, before look-ahead. @type {Vec3 | undefined} */
    #watched;
    // The aim target delayed by the look-ahead's smoothing time, which gives the target's smoothed velocity.
    #trailing = zero;
    #track = new AimTrackPlayer();

    /** The camera's own rotation in the latest frame, if it has had one. */
    get rotation() {
        return this.#rotation;
    }

    /** Turns the camera along with its tilt. @param {Quat} by */
    turn(by) {
        this.#rotation &&= multiply(by, this.#rotation);
    }

    /** @param {Carry} by */
    carry(by) {
        this.turn(by.rotation);
        this.#toTarget &&= by.direction(this.#toTarget);
        this.#watched &&= by.point(this.#watched);
        this.#trailing = by.point(this.#trailing);
    }

    /** @param {Shot} shot @returns {Look} */
    step(shot) {
        const { input, mount, eye, aimPointOf } = shot;
        const [{ aim, data, kind, targets }, { aimPoint }] = [input.rig, input];
        this.#rotation = this.#aimed(shot);
        const rotation = withKeys(this.#rotation, input);
        const target = mount.shot?.focus ?? (aim.type === "point" ? aim.target : aimPoint);
        const own =
            mount.shot || aim.type === "point" || aim.type === "subject" || data.subject
                ? { rotation, target, distance: distance(target, eye) }
                : { rotation, distance: usualFocus };
        if (targets.length === 0) return own;
        const alongPath = kind.aimsItself
            ? rotationOf(mount.yaw, mount.pitch ?? 0)
            : lookAlong(mount.forward, mount.up, mount.yaw);
        return this.#track.step(targets, own, {
            time: input.time,
            seconds: input.seconds,
            eye,
            up: mount.up,
            alongPath: withKeys(alongPath, input),
            pointOf: (each) => (each.type === "ownSubject" ? aimPoint : (aimPointOf(each.subject) ?? each.target)),
            framer: framerOf(shot),
        });
    }

    /** @param {Shot} shot */
    #aimed(shot) {
        const { rig, track, time, seconds } = shot.input;
        const [{ aim, kind }, { mount }] = [rig, shot];
        if (kind.ownsAim) return ownAim(shot);
        let { forward } = mount;
        if (aim.type === "subject" || aim.type === "point") {
            forward = this.#framedForward(shot);
        } else if (kind.aimsItself) {
            return rotationOf(mount.yaw, mount.pitch ?? 0);
        } else if (track && aim.type === "keys") {
            return rotationOf(valueAt(track.yaw, mount.keyTime), valueAt(track.pitch, mount.keyTime));
        } else if (kind.ridesByTime && aim.lookAhead > 0) {
            const ahead = track.turns?.length
                ? meanDirectionAhead(track, time, aim.lookAhead)
                : sub(positionAt(track, placeAtTime(track, time + aim.lookAhead)), mount.position);
            if (length(ahead) > 1e-4) forward = unit(ahead);
        }
        if (!this.#rotation) return lookAlong(forward, mount.up, mount.yaw);
        return keepLooking(this.#rotation, forward, mount.up, seconds);
    }

    /** @param {Shot} shot */
    #framedForward(shot) {
        const { input, mount, eye } = shot;
        const { aim } = input.rig;
        const target = aim.type === "subject" ? this.#subjectTarget(input) : aim.target;
        const before = this.#toTarget ?? mount.forward;
        const toTarget = (this.#toTarget = unit(sub(target, eye), before));
        const framing = framingOf(shot);
        if (framing.screenX === 0.5 && framing.screenY === 0.5 && !remembers(framing)) return toTarget;
        if (!this.#rotation) return framerOf(shot).onPlace(toTarget);
        return framerOf(shot).advance(forwardOf(this.#rotation), before, toTarget, input.seconds);
    }

    /**
     * Returns the aim target: the subject's aim point or the centre of its group, moved ahead along the target's
     * horizontal velocity by the look-ahead time.
     * @param {BodyInput} input
     */
    #subjectTarget(input) {
        const { lookAhead } = input.rig.aim;
        const [before, watched] = [this.#watched, watchedPoint(input)];
        this.#watched = watched;
        // With no look-ahead nothing trails, so one that the game switches on comes in without a jolt.
        if (!before || lookAhead <= 0) return (this.#trailing = watched);
        this.#trailing = lagBehind(this.#trailing, before, watched, velocitySmoothing, input.seconds);
        return addScaled(watched, across(sub(watched, this.#trailing), worldUp), lookAhead / velocitySmoothing);
    }
}

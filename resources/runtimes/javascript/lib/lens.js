// The stage of a camera that decides its field of view, its roll and its focus.

/** @import { BodyInput, Mount } from "./bodies/mount.js" */
/** @import { Lens, Quat, Vec3 } from "./format.js" */

import { everyoneOf, middleOf } from "./bodies/mount.js";
import { clamp, degrees, radians, valueAt, widen } from "./numbers.js";
import { inverse, rotate } from "./rotation.js";
import { placeAtTime, positionAt } from "./track.js";
import { add, cross, distance, dot, sub } from "./vector.js";

const gravity = 9.81;
const bankSpan = 0.5; // Seconds: long enough to smooth over the step in curvature at each point.
const groupMargin = 1.1;

/** @typedef {Pick<Lens, "fov" | "fovAxis" | "roll" | "focus">} LensNow */

/**
 * Returns the lens for this frame, with the keys, the dolly zoom, and banking into the rail's bends applied.
 * @type {(input: BodyInput, mount: Mount, eye: Vec3) => LensNow}
 */
export function lensAt({ rig, track, aimPoint, time }, mount, eye) {
    const { aim, curves, kind, lens } = rig;
    let { fov, roll } = lens;
    if (track) [fov, roll] = [valueAt(track.fov, mount.keyTime, fov), valueAt(track.roll, mount.keyTime, roll)];
    if (curves.fov.length > 0) fov = clamp(valueAt(curves.fov, time), 1, 179);
    roll = valueAt(curves.roll, time, roll);
    if (mount.shot) {
        fov = mount.shot.fov;
    } else if (lens.sizeDistance > 0) {
        const factor = lens.sizeDistance / Math.max(distance(eye, aimPoint), 1e-6);
        fov = clamp(widen(fov, factor), 1, Math.max(lens.widestFov, fov));
    }
    if (aim.bank !== 0 && aim.type === "path" && kind.ridesByTime) {
        const [behind, ahead] = [-bankSpan, bankSpan].map((offset) =>
            sub(positionAt(track, placeAtTime(track, time + offset)), eye),
        );
        const leftwards = dot(add(behind, ahead), cross(mount.up, mount.forward)) / bankSpan ** 2;
        roll += clamp(aim.bank * degrees(Math.atan(leftwards / gravity)), -80, 80);
    }
    const focus = curves.focus.length > 0 ? Math.max(valueAt(curves.focus, time), 0.01) : lens.focus;
    return { fov, fovAxis: mount.shot ? "vertical" : lens.fovAxis, roll, focus };
}

/**
 * Returns `fov`, which is along the lens's axis, widened if necessary to fit the whole group.
 * @type {(input: BodyInput, fov: number, eye: Vec3, rotation: Quat) => number}
 */
export function fovForGroup(input, fov, eye, rotation) {
    const [{ lens }, { aspect }] = [input.rig, input];
    let halfHeight = 0;
    for (const member of everyoneOf(input)) {
        const radius = member.height / 2;
        const { x, y, z } = rotate(inverse(rotation), sub(middleOf(member), eye));
        const [side, top] = [x, y].map((offset) => {
            const angle = Math.atan2(Math.abs(offset), -z) + Math.asin(Math.min(1, radius / Math.hypot(offset, z)));
            return Math.tan(Math.min(angle, radians(89)));
        });
        halfHeight = Math.max(halfHeight, top, side / aspect);
    }
    const needed = 2 * degrees(Math.atan(groupMargin * halfHeight * (lens.fovAxis === "vertical" ? 1 : aspect)));
    return Math.max(fov, Math.min(needed, lens.widestFov));
}

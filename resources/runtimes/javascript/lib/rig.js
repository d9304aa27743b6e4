// A camera is a series of stages, all in the project's space: body, collision, lens, aim and shake.

/** @import { LookInput } from "./bodies/mount.js" */
/** @import { Bounds, CameraData, FocusedFrame, Vec3 } from "./format.js" */
/** @import { Track } from "./track.js" */
/** @import { ProjectWorld } from "./world.js" */

import { Aimer } from "./aimer.js";
import { bodyKinds, knownNeeds } from "./bodies.js";
import { above } from "./bodies/mount.js";
import { Collider } from "./collision.js";
import { withDefaults } from "./defaults.js";
import { fovForGroup, lensAt } from "./lens.js";
import { bothFovs, clamp } from "./numbers.js";
import { multiply, rotate, turn, yawOf } from "./rotation.js";
import { shakeAt } from "./shake.js";
import { inX, lagBehind } from "./spring.js";
import { add, greatest, least, scale, sub, vec, worldUp, zAxis } from "./vector.js";

/** @typedef {import("./bodies/mount.js").Mount} Mount The first release declared this type here. */

/**
 * A rig's input for one frame.
 * @typedef {object} Input
 * @property {number} seconds
 * @property {number} aspect
 * @property {Vec3} subject The subject's feet.
 * @property {Vec3} facing
 * @property {Vec3[]} group The feet of the others to keep in frame.
 * @property {ProjectWorld} [world]
 * @property {number} [time] Sets the rig's clock, which otherwise advances by `seconds`.
 * @property {LookInput} [look]
 * @property {boolean} [waiting] Whether a director is showing other cameras.
 * @property {Map<string, Vec3>} [placed] The aim points of other subjects, by name.
 */

/** Why this runtime cannot play a camera live, or undefined if it can. @param {CameraData} camera */
export function problemWithCamera({ name, body, needs = [] }) {
    const advice = "which this runtime does not know. Use the runtime that came with the export";
    if (!Object.hasOwn(bodyKinds, body.type)) return `Camera "${name}" has the body "${body.type}", ${advice}.`;
    const unknown = needs.find((need) => !knownNeeds.includes(need.name));
    return unknown && `Camera "${name}" uses "${unknown.name}", ${advice}.`;
}

/** The nearest point within a camera's bounds. @type {(point: Vec3, bounds: Bounds) => Vec3} */
function within(point, { position, size, yaw }) {
    if (!(size.x > 0 && size.y > 0 && size.z > 0)) return point;
    const local = rotate(turn(worldUp, -yaw), sub(point, position));
    return add(position, rotate(turn(worldUp, yaw), greatest(least(local, scale(size, 0.5)), scale(size, -0.5))));
}

/** @param {CameraData} camera */
function playable(camera) {
    const problem = problemWithCamera(camera);
    if (problem) throw new Error(problem);
    return withDefaults(camera);
}

export class Rig {
    /** What the camera looked at in its latest frame, which a blend keeps in view. @type {Vec3 | undefined} */
    target;

    #camera;
    #track;
    #guide;
    #body;
    #collider;
    #aimer = new Aimer();
    /** @type {Mount | undefined} */
    #mount;
    #time = 0;
    #subjectYaw = 0;
    #height = 0;
    #dampedHeight = 0;

    /**
     * @param {CameraData} camera
     * @param {Track} [track] Given only for a body that needs a rail.
     * @param {Track} [guide] Given only for a dolly that has one.
     */
    constructor(camera, track, guide) {
        this.#camera = playable(camera);
        this.#track = track;
        this.#guide = guide;
        this.#body = new bodyKinds[camera.body.type].Class();
        this.#collider = new Collider(this.#camera.collision, bodyKinds[camera.body.type].chases);
    }

    /**
     * Takes new settings, and carries on from the present state.
     * @param {CameraData} camera
     * @param {Track} [track]
     * @param {Track} [guide]
     */
    retune(camera, track, guide) {
        const was = this.#camera;
        this.#camera = playable(camera);
        this.#track = track;
        this.#guide = guide;
        const { body, collision } = this.#camera;
        const sameBody = body.type === was.body.type;
        if (!sameBody) this.#body = new bodyKinds[body.type].Class();
        if (sameBody && collision.mode === was.collision.mode) this.#collider.retune(collision);
        else this.#collider = new Collider(collision, bodyKinds[body.type].chases);
    }

    /**
     * @param {Input} frame
     * @returns {FocusedFrame}
     */
    step(frame) {
        const camera = this.#camera;
        const { seconds, aspect, group, look, waiting, placed } = frame;
        const time = (this.#time = frame.time ?? this.#time + seconds);
        const subjectYaw = (this.#subjectYaw = yawOf(frame.facing, this.#subjectYaw));
        const subject = this.#dampedVertically(frame);
        const [track, guide, before] = [/** @type {Track} */ (this.#track), this.#guide, this.#mount];
        const input = {
            camera,
            track,
            guide,
            subject,
            subjectYaw,
            group,
            time,
            seconds,
            aspect,
            look,
            waiting,
            before,
        };
        const mount = (this.#mount = this.#body.step(input));

        let eye = within(mount.position, camera.bounds);
        const world = camera.collision.mode === "off" ? undefined : frame.world;
        if (world)
            eye = within(
                this.#collider.step(world, above(frame.subject, camera.aimHeight), eye, seconds),
                camera.bounds,
            );

        const lens = lensAt(input, mount, eye);
        const aimed = this.#aimer.step({ input, mount, eye, lens, placed });
        this.target = aimed.target;
        const rotation = lens.roll === 0 ? aimed.rotation : multiply(aimed.rotation, turn(zAxis, lens.roll));
        const widens = group.length > 0 && !bodyKinds[camera.body.type].neverTurns;
        const fovs = bothFovs(
            widens ? fovForGroup(input, lens.fov, eye, rotation) : lens.fov,
            camera.lens.fovAxis,
            aspect,
        );
        return {
            time,
            position: eye,
            rotation: multiply(rotation, shakeAt(camera.shake, time)),
            fovVertical: fovs.fovVertical,
            fovHorizontal: fovs.fovHorizontal,
            near: camera.lens.near,
            far: camera.lens.far,
            cut: false,
            jump: Boolean(world) && this.#collider.jumped,
            focusDistance: lens.focus > 0 ? lens.focus : aimed.distance,
            fStop: camera.lens.fStop,
        };
    }

    /**
     * Returns the subject's feet with their height lagging behind, so that a jump does not bob the view. The lag is
     * never more than the subject is tall, so a long fall stays in the picture.
     * @param {Input} frame
     */
    #dampedVertically({ subject: { x, y, z }, seconds }) {
        const { body, height } = this.#camera;
        const lag = this.#mount ? body.verticalDamping : 0;
        const damped = lagBehind(inX(this.#dampedHeight), inX(this.#height), inX(y), lag, seconds).x;
        this.#height = y;
        this.#dampedHeight = clamp(damped, y - height, y + height);
        return vec(x, this.#dampedHeight, z);
    }
}

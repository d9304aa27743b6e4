// A camera is a few stages, all in the project's space: body, collision, lens, aim and shake.

/** @import { CameraData, Frame, Lens, Quat, Vec3 } from "./format.js" */
/** @import { Place, Track } from "./track.js" */
/** @import { ProjectWorld } from "./world.js" */
import { Framer, keepLooking, lookAlong, remembers } from "./aim.js";
import { Collider } from "./collision.js";
import { Dolly } from "./dolly.js";
import { bothFovs, clamp, degrees, radians, valueAt, widen } from "./numbers.js";
import { forwardOf, heading, identity, inverse, multiply, rotate, rotationOf, turn, yawOf } from "./rotation.js";
import { shakeAt } from "./shake.js";
import { advanceEuler, advanceExact, atRest, lagBehind } from "./spring.js";
import { directionAt, placeAtTime, positionAt, timeAt, trackTime, upAt } from "./track.js";
import * as V from "./vector.js";

/**
 * What a rig is told each frame. `subject` and `group` are feet.
 * @typedef {{seconds: number, aspect: number, subject: Vec3, facing: Vec3, group: Vec3[], world?: ProjectWorld}} Input
 */

/**
 * Where the camera is, which way its path runs there, and the time at which the rail's keys are read.
 * @typedef {{position: Vec3, forward: Vec3, up: Vec3, yaw: number, keyTime: number}} Mount
 */

const gravity = 9.81;
const bankSpan = 0.5; // Seconds: wide enough to smooth over the step in curvature at each point.
const velocitySmoothing = 0.3;
const groupMargin = 1.1;

/** @type {(position: Vec3, yaw: number) => Mount} */
const standing = (position, yaw) => ({ position, forward: heading(yaw), up: V.worldUp, yaw, keyTime: 0 });

/** @type {(feet: Vec3, metres: number) => Vec3} */
const above = (feet, metres) => V.addScaled(feet, V.worldUp, metres);

export class Rig {
    #camera;
    #track;
    #collider;
    /** @type {Dolly | undefined} */
    #dolly;
    #started = false;
    #time = 0;
    #subjectYaw = 0;
    #ideal = V.zero; // Where the camera would be with no damping or collision.
    #spring = atRest(V.zero);
    #watched = V.zero; // What it looks at, before look-ahead.
    #trailing = V.zero; // That, a moment late, which gives its smoothed velocity.
    #toTarget = V.zero;
    #aim = identity; // Before roll and shake.

    /**
     * @param {CameraData} camera
     * @param {Track} [track] For a rail or dolly body, and no other.
     */
    constructor(camera, track) {
        this.#camera = camera;
        this.#track = track;
        this.#collider = new Collider(camera.collision);
    }

    /**
     * @param {Input} input
     * @returns {Frame}
     */
    step(input) {
        const { aimHeight, collision, shake } = this.#camera;
        this.#time += input.seconds;
        this.#subjectYaw = yawOf(input.facing, this.#subjectYaw);
        const aimPoint = above(input.subject, aimHeight);
        const mount = this.#track ? this.#ride(this.#track, input) : this.#stand(input);
        const world = collision.mode === "off" ? undefined : input.world;
        if (world) mount.position = this.#collider.step(world, aimPoint, mount.position, input.seconds);
        const lens = this.#lens(mount, aimPoint);
        this.#aim = this.#look(input, mount, lens);
        this.#started = true;
        const rotation = multiply(this.#aim, turn(V.zAxis, lens.roll));
        const fov = input.group.length > 0 ? this.#fovForGroup(input, lens, mount.position, rotation) : lens.fov;
        return {
            time: this.#time,
            position: mount.position,
            rotation: multiply(rotation, shakeAt(shake, this.#time)),
            ...bothFovs(fov, lens.fovAxis, input.aspect),
            near: lens.near,
            far: lens.far,
            cut: false,
            jump: Boolean(world) && this.#collider.jumped,
        };
    }

    /** A fixed, follow or spring body. @param {Input} input */
    #stand({ subject, seconds }) {
        const { body } = this.#camera;
        if (body.type === "fixed") return standing(body.position, body.yaw);
        const ideal = above(V.addScaled(subject, heading(this.#subjectYaw), -body.distance), body.height);
        if (body.type === "follow" || !this.#started) this.#spring = atRest(ideal);
        else if (body.integrator === "euler") this.#spring = advanceEuler(this.#spring, ideal, body.stiffness, seconds);
        else this.#spring = advanceExact(this.#spring, this.#ideal, ideal, body.stiffness, seconds);
        this.#ideal = ideal;
        return standing(this.#spring.position, this.#subjectYaw);
    }

    /**
     * @param {Track} track
     * @param {Input} input
     */
    #ride(track, { subject, seconds }) {
        if (this.#camera.body.type === "rail") {
            const mount = this.#onTrack(track, placeAtTime(track, this.#time), trackTime(track, this.#time));
            this.#ideal = mount.position;
            return mount;
        }
        if (this.#dolly) this.#dolly.advance(subject, seconds);
        else this.#dolly = new Dolly(track, this.#camera.body, subject);
        const { place } = this.#dolly;
        return this.#onTrack(track, place, timeAt(track, place));
    }

    /**
     * @param {Track} track
     * @param {Place} place
     * @param {number} keyTime
     * @returns {Mount}
     */
    #onTrack(track, place, keyTime) {
        const forward = directionAt(track, place);
        const up = this.#camera.aim.up === "rail" ? upAt(track, place) : V.worldUp;
        const yaw = yawOf(forward, track.bearings[place.piece].yaw);
        return { position: positionAt(track, place), forward, up, yaw, keyTime };
    }

    /**
     * The lens with its keys and its dolly zoom, and leaning into the rail's bends as a cyclist would.
     * @param {Mount} mount
     * @param {Vec3} aimPoint
     * @returns {Lens}
     */
    #lens(mount, aimPoint) {
        const { body, aim, lens } = this.#camera;
        const track = this.#track;
        let fov = valueAt(track?.fov ?? [], mount.keyTime, lens.fov);
        let roll = valueAt(track?.roll ?? [], mount.keyTime, lens.roll);
        if (lens.sizeDistance > 0) {
            const factor = lens.sizeDistance / Math.max(V.distance(mount.position, aimPoint), 1e-6);
            fov = clamp(widen(fov, factor), 1, Math.max(lens.widestFov, fov));
        }
        if (track && body.type === "rail" && aim.type === "path" && aim.bank !== 0) {
            const [behind, ahead] = [-bankSpan, bankSpan].map((offset) =>
                V.sub(positionAt(track, placeAtTime(track, this.#time + offset)), mount.position),
            );
            const leftwards = V.dot(V.add(behind, ahead), V.cross(mount.up, mount.forward)) / bankSpan ** 2;
            roll += clamp(aim.bank * degrees(Math.atan(leftwards / gravity)), -80, 80);
        }
        return { ...lens, fov, roll };
    }

    /**
     * @param {Input} input
     * @param {Mount} mount
     * @param {Lens} lens
     */
    #look(input, mount, lens) {
        const { body, aim } = this.#camera;
        const track = this.#track;
        let { forward } = mount;
        if (aim.type === "subject" || aim.type === "point") {
            forward = this.#framedForward(input, mount, lens);
        } else if (body.type === "fixed") {
            return rotationOf(body.yaw, body.pitch);
        } else if (track && aim.type === "keys") {
            return rotationOf(valueAt(track.yaw, mount.keyTime), valueAt(track.pitch, mount.keyTime));
        } else if (track && body.type === "rail" && aim.lookAhead > 0) {
            const ahead = V.sub(positionAt(track, placeAtTime(track, this.#time + aim.lookAhead)), this.#ideal);
            if (V.length(ahead) > 1e-4) forward = V.unit(ahead);
        }
        if (!this.#started) return lookAlong(forward, mount.up, mount.yaw);
        return keepLooking(this.#aim, forward, mount.up, input.seconds);
    }

    /**
     * @param {Input} input
     * @param {Mount} mount
     * @param {Lens} lens
     */
    #framedForward(input, mount, lens) {
        const { aim } = this.#camera;
        const target = aim.type === "subject" ? this.#subjectTarget(input) : aim.target;
        const before = this.#started ? this.#toTarget : mount.forward;
        this.#toTarget = V.unit(V.sub(target, mount.position), before);
        if (aim.screenX === 0.5 && aim.screenY === 0.5 && !remembers(aim)) return this.#toTarget;
        const framer = new Framer(aim, bothFovs(lens.fov, lens.fovAxis, input.aspect), lens.roll, mount.up);
        if (!this.#started || !remembers(aim)) return framer.onPlace(this.#toTarget);
        return framer.advance(forwardOf(this.#aim), before, this.#toTarget, input.seconds);
    }

    /** The subject's aim point or the middle of its group, led by its horizontal velocity. @param {Input} input */
    #subjectTarget({ subject, group, seconds }) {
        const { aim, aimHeight, height } = this.#camera;
        const middle = V.scale(V.add(group.reduce(V.least, subject), group.reduce(V.greatest, subject)), 0.5);
        const watched = above(middle, group.length > 0 ? height / 2 : aimHeight);
        if (aim.lookAhead <= 0) return watched;
        this.#trailing = this.#started
            ? lagBehind(this.#trailing, this.#watched, watched, velocitySmoothing, seconds)
            : watched;
        this.#watched = watched;
        const run = V.across(V.sub(watched, this.#trailing), V.worldUp);
        return V.addScaled(watched, run, aim.lookAhead / velocitySmoothing);
    }

    /**
     * The FOV along the lens's axis, widened if need be to take in the whole group.
     * @param {Input} input
     * @param {Lens} lens
     * @param {Vec3} eye
     * @param {Quat} rotation
     */
    #fovForGroup({ subject, group, aspect }, lens, eye, rotation) {
        const radius = this.#camera.height / 2;
        let halfHeight = 0;
        for (const feet of [...group, subject]) {
            const { x, y, z } = rotate(inverse(rotation), V.sub(above(feet, radius), eye));
            const [side, top] = [x, y].map((offset) => {
                const angle = Math.atan2(Math.abs(offset), -z) + Math.asin(Math.min(1, radius / Math.hypot(offset, z)));
                return Math.tan(Math.min(angle, radians(89)));
            });
            halfHeight = Math.max(halfHeight, top, side / aspect);
        }
        const needed = 2 * degrees(Math.atan(groupMargin * halfHeight * (lens.fovAxis === "vertical" ? 1 : aspect)));
        return Math.max(lens.fov, Math.min(needed, lens.widestFov));
    }
}

/** @import { LookInput, Member, Mount } from "./bodies/mount.js" */
/** @import { AimedFrame } from "./director/blend.js" */
/** @import { Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { Track } from "./track.js" */
/** @import { ProjectWorld } from "./world.js" */

import { Aimer } from "./aimer.js";
import { above } from "./bodies/mount.js";
import { Collider } from "./collision.js";
import { fovForGroup, lensAt } from "./lens.js";
import { bothFovs, clamp } from "./numbers.js";
import { multiply, turn, yawOf } from "./rotation.js";
import { shakeAt } from "./shake.js";
import { inX, lagBehind } from "./spring.js";
import { vec, zAxis } from "./vector.js";

/**
 * A camera's input for one frame, in the project's space.
 * @typedef {object} RigInput
 * @property {number} time Seconds on the camera's clock.
 * @property {number} seconds
 * @property {number} aspect
 * @property {Vec3} feet Where the subject is.
 * @property {Vec3} facing
 * @property {number} height The subject's height, which scales its aim height.
 * @property {Member[]} group
 * @property {ProjectWorld | undefined} world
 * @property {LookInput} look
 * @property {boolean} waiting Whether a director is showing other cameras.
 * @property {(subject: string) => Vec3 | undefined} aimPointOf Finds the subjects that an aim track looks at.
 */

/** A running camera's stages (body, collision, lens, aim and shake) and what they remember. */
export class RigRun {
    #rig;
    #body;
    #collider = new Collider();
    #aimer = new Aimer();
    /** @type {Mount | undefined} */
    #mount;
    #subjectYaw = 0;
    #feetHeight = 0;
    #dampedHeight = 0;

    /** @param {Rig} rig */
    constructor(rig) {
        this.#rig = rig;
        this.#body = new rig.kind.Class();
    }

    /**
     * Advances the camera by one frame. If the rig is a new one, the camera carries on from its present state.
     * @param {Rig} rig
     * @param {RigInput} frame
     * @returns {AimedFrame}
     */
    step(rig, frame) {
        if (rig !== this.#rig) this.#retune(rig);
        const { time, seconds, aspect, height, group, look, waiting, aimPointOf } = frame;
        const aimHeight = rig.aimHeight * (height / rig.subjectHeight);
        const subject = this.#dampedVertically(frame);
        const input = {
            rig,
            track: /** @type {Track} */ (rig.track),
            subject,
            subjectYaw: (this.#subjectYaw = yawOf(frame.facing, this.#subjectYaw)),
            height,
            aimPoint: above(subject, aimHeight),
            group,
            time,
            seconds,
            aspect,
            look,
            waiting,
            before: this.#mount,
        };
        const mount = (this.#mount = this.#body.step(input));

        let eye = rig.withinBounds(mount.position);
        const world = rig.collision.mode === "off" ? undefined : frame.world;
        if (world) eye = rig.withinBounds(this.#collider.step(rig, world, above(frame.feet, aimHeight), eye, seconds));

        const lens = lensAt(input, mount, eye);
        const aimed = this.#aimer.step({ input, mount, eye, lens, aimPointOf });
        const rotation = lens.roll === 0 ? aimed.rotation : multiply(aimed.rotation, turn(zAxis, lens.roll));
        const fov = group.length > 0 && !rig.kind.neverTurns ? fovForGroup(input, lens.fov, eye, rotation) : lens.fov;
        const { fovVertical, fovHorizontal } = bothFovs(fov, rig.lens.fovAxis, aspect);
        return {
            frame: {
                time,
                position: eye,
                rotation: multiply(rotation, shakeAt(rig.shake, time)),
                fovVertical,
                fovHorizontal,
                near: rig.lens.near,
                far: rig.lens.far,
                cut: false,
                jump: Boolean(world) && this.#collider.jumped,
                focusDistance: lens.focus > 0 ? lens.focus : aimed.distance,
                fStop: rig.lens.fStop,
            },
            target: aimed.target,
        };
    }

    /** @param {Rig} next */
    #retune(next) {
        const sameBody = next.kind === this.#rig.kind;
        if (!sameBody) this.#body = new next.kind.Class();
        if (!sameBody || next.collision.mode !== this.#rig.collision.mode) this.#collider = new Collider();
        this.#rig = next;
    }

    /**
     * Returns the subject's feet with their height lagging behind, so that a jump does not bob the view. The lag is
     * never more than the subject is tall, so a long fall stays in the picture.
     * @param {RigInput} frame
     */
    #dampedVertically({ feet: { x, y, z }, height, seconds }) {
        const lag = this.#mount ? this.#rig.body.verticalDamping : 0;
        const damped = lagBehind(inX(this.#dampedHeight), inX(this.#feetHeight), inX(y), lag, seconds).x;
        this.#feetHeight = y;
        this.#dampedHeight = clamp(damped, y - height, y + height);
        return vec(x, this.#dampedHeight, z);
    }
}

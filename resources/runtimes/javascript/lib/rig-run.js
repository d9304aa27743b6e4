/** @import { BodyInput, Member, Mount } from "./bodies/mount.js" */
/** @import { Carry } from "./carry.js" */
/** @import { AimedFrame } from "./director/blend.js" */
/** @import { Vec3 } from "./format.js" */
/** @import { GameState } from "./game-state.js" */
/** @import { LiveSubject } from "./live-subject.js" */
/** @import { Rig } from "./rig.js" */
/** @import { Talk } from "./shots/talk.js" */
/** @import { Track } from "./track.js" */
/** @import { PlayerView } from "./view.js" */

import { Aimer } from "./aimer.js";
import { levelled } from "./bodies/mount.js";
import { skin } from "./boom.js";
import { Collider } from "./collision.js";
import { HeightFollower } from "./height-follower.js";
import { fovForGroup, lensAt } from "./lens.js";
import { bothFovs } from "./numbers.js";
import { OrbitCollider } from "./orbit-collision.js";
import * as Q from "./rotation.js";
import { shakeAt, shakeOffsetAt } from "./shake.js";
import { Tuning } from "./tuning.js";
import { across, addScaled, distance, sub, unit, vec, worldUp, zAxis, zero } from "./vector.js";
import { View } from "./view.js";
import { travel } from "./world.js";

/**
 * A camera's input for one frame, in the project's space.
 * @typedef {object} RigInput
 * @property {GameState} game
 * @property {number} time Seconds on the camera's clock.
 * @property {number} seconds
 * @property {LiveSubject} subject
 * @property {Member[]} group
 * @property {boolean} waiting Whether a director is showing other cameras.
 * @property {PlayerView | undefined} view An orbit takes this view before it heeds the look.
 * @property {Vec3 | undefined} lock The point that an orbit is locked on to.
 * @property {(subject: string) => Vec3 | undefined} aimPointOf Finds the subjects that an aim track looks at.
 * @property {Talk} [talk] What a conversation camera films.
 */

/** @param {Rig} rig */
const colliderFor = (rig) => (rig.kind.takesLook ? new OrbitCollider() : new Collider());

/**
 * Moves a mount into the rig's bounds. An orbit also turns, by as much as keeps the subject at the same place in the
 * picture.
 * @type {(input: BodyInput, mount: Mount) => Mount}
 */
function keptInBounds(input, mount) {
    const position = input.rig.withinBounds(mount.position);
    if (position === mount.position) return mount;
    if (!input.rig.kind.takesLook) return { ...mount, position };
    const { yaw, pitch = 0 } = mount;
    const meant = levelled(input, unit(sub(input.aimPoint, mount.position), mount.forward));
    const actual = unit(levelled(input, sub(input.aimPoint, position)), meant);
    const turned = Q.yawOf(actual, yaw) - Q.yawOf(meant, yaw);
    return { ...mount, position, yaw: yaw + turned, pitch: pitch + Q.pitchOf(actual) - Q.pitchOf(meant) };
}

/** A running camera's stages (body, collision, lens, aim and shake) and what they remember. */
export class RigRun {
    #rig;
    #tuning;
    #body;
    #collider;
    #aimer = new Aimer();
    #height = new HeightFollower();
    #view = new View();
    #tilt = Q.identity; // Turns the world's up to the camera's.
    /** @type {Mount | undefined} */
    #mount;
    #feet = zero;
    #speed = 0;

    /** @param {Rig} rig */
    constructor(rig) {
        this.#rig = rig;
        this.#tuning = new Tuning(rig);
        this.#body = new rig.kind.Class();
        this.#collider = colliderFor(rig);
        /** The settings of fading, as the bindings left them in the latest step. */
        this.fade = rig.fade;
    }

    get started() {
        return this.#mount !== undefined;
    }

    /** @returns {PlayerView} */
    get view() {
        return { yaw: this.#view.yaw, pitch: this.#view.pitch, tilt: this.#tilt };
    }

    /** Whether the player's look or a lock turned the camera in the latest step. */
    get steered() {
        return this.#view.steered;
    }

    /**
     * Advances the camera by one frame. If the rig is a new one, the camera carries on from its present state.
     * @param {Rig} rig
     * @param {RigInput} frame
     * @returns {AimedFrame}
     */
    step(rig, frame) {
        if (rig !== this.#rig) this.#retune(rig);
        try {
            return this.#stages(this.#prepare(frame), frame);
        } finally {
            this.#tuning.restore();
        }
    }

    /** Moves all that the camera remembers along with its subject, so that the move does not show. @param {Carry} by */
    carry(by) {
        if (!this.#mount) return;
        const { position, ideal = position, velocity = zero } = this.#mount;
        this.#mount = { ...this.#mount, ...by.spring({ position, velocity }), ideal: by.point(ideal) };
        this.#feet = by.point(this.#feet);
        this.#tilt = by.tilt(this.#tilt);
        this.#view.yaw += by.yaw;
        this.#height.raise(by.offset.y);
        this.#body.carry?.(by);
        this.#aimer.carry(by);
        this.#collider.carry(by);
    }

    /** @param {Rig} next */
    #retune(next) {
        const sameBody = next.kind === this.#rig.kind;
        if (!sameBody) [this.#body, this.#view] = [new next.kind.Class(), new View()];
        if (!sameBody || next.collision.mode !== this.#rig.collision.mode) this.#collider = colliderFor(next);
        if (!next.tilts) this.#tilt = Q.identity;
        this.#tuning = new Tuning(next, this.#tuning);
        this.#rig = next;
    }

    /**
     * Does what comes before the stages: bindings, the tilt, the player's view and options, and the subject's height.
     * @param {RigInput} frame
     * @returns {BodyInput}
     */
    #prepare(frame) {
        const [rig, tuning] = [this.#rig, this.#tuning];
        const { game, subject, seconds } = frame;
        const { feet, height = rig.subjectHeight } = subject;
        const isBound = rig.bindings.length > 0;
        if (isBound && this.#mount && seconds > 0) this.#speed = distance(this.#feet, feet) / seconds;
        this.#feet = feet;
        if (isBound) tuning.bindToGame(this.#speed, game.parameters, seconds);

        const aimHeight = subject.aimHeight(rig);
        let [anchor, subjectYaw] = [subject.aimPoint(rig), subject.yaw];
        if (rig.tilts) {
            const up = this.#tiltWithSubject(frame);
            subjectYaw = Q.yawOf(Q.rotate(Q.inverse(this.#tilt), subject.forward), subjectYaw);
            if (!subject.bone) anchor = addScaled(feet, up, aimHeight);
        }
        if (rig.kind.takesLook) this.#view.turn(rig, frame, this.#tilt, subjectYaw, anchor);
        if (isBound) tuning.bindToPitch(this.#pitch(), seconds);
        tuning.applyOptions(game);
        this.fade = isBound ? { ...rig.fade } : rig.fade;

        const mayLag = isBound || rig.kind.takesLook || rig.body.verticalDamping > 0 || rig.body.holdHeight > 0;
        const lags = mayLag && this.#mount && !rig.tilts;
        const level = lags ? this.#height.step(rig.body, feet.y, height, seconds) : this.#height.rest(feet.y);
        return {
            rig,
            track: /** @type {Track} */ (rig.track),
            subject: level === feet.y ? feet : vec(feet.x, level, feet.z),
            subjectYaw,
            height,
            aimHeight,
            aimPoint: level === feet.y ? anchor : addScaled(anchor, worldUp, level - feet.y),
            anchor,
            group: frame.group,
            time: frame.time,
            seconds,
            aspect: game.aspect,
            tilt: rig.tilts ? this.#tilt : undefined,
            view: this.#view,
            locked: frame.lock !== undefined,
            talk: frame.talk,
            world: game.world,
            before: this.#mount,
        };
    }

    /** The pitch that bindings read, which is measured from the tilt. */
    #pitch() {
        if (this.#rig.kind.takesLook) return this.#view.pitch;
        const { rotation } = this.#aimer;
        return rotation ? Q.pitchOf(Q.rotate(Q.inverse(this.#tilt), Q.forwardOf(rotation))) : this.#rig.body.pitch;
    }

    /**
     * Swings the camera's up towards the subject's by the shortest way, so that nothing flips at the top of a loop. A
     * camera on a spring does so gradually. Returns the subject's up, at right angles to its facing.
     * @param {RigInput} frame
     */
    #tiltWithSubject({ subject, view, seconds }) {
        const { kind, body } = this.#rig;
        if (!this.#mount && view && kind.takesLook) this.#tilt = view.tilt;
        const before = Q.rotate(this.#tilt, worldUp);
        const up = unit(across(subject.up, subject.forward), before);
        const share = this.#mount && kind.hasMemory ? 1 - Math.exp(-2 * Math.sqrt(body.stiffness) * seconds) : 1;
        const step = Q.partOf(Q.swing(before, up, subject.forward), share);
        this.#tilt = Q.normalise(Q.multiply(step, this.#tilt));
        this.#aimer.turn(step);
        return up;
    }

    /** @param {BodyInput} input @param {RigInput} frame @returns {AimedFrame} */
    #stages(input, { game, aimPointOf }) {
        const { rig, time, seconds, aspect, group } = input;
        const mount = keptInBounds(input, (this.#mount = this.#body.step(input)));
        let eye = mount.position;
        const world = rig.collision.mode === "off" ? undefined : game.world;
        if (world) eye = rig.withinBounds(this.#collider.step(rig, world, input.anchor, eye, seconds, mount.up));

        const lens = lensAt(input, mount, eye);
        const aimed = this.#aimer.step({ input, mount, eye, lens, aimPointOf });
        let rotation = lens.roll === 0 ? aimed.rotation : Q.multiply(aimed.rotation, Q.turn(zAxis, lens.roll));
        const holdsGroup = group.length > 0 && !rig.kind.neverTurns && !mount.shot;
        const fov = holdsGroup ? fovForGroup(input, lens.fov, eye, rotation) : lens.fov;
        const { fovVertical, fovHorizontal } = bothFovs(fov, lens.fovAxis, aspect);
        const { shake } = rig;
        if (shake.preset !== "none") {
            if (shake.move > 0) {
                const way = Q.rotate(rotation, shakeOffsetAt(shake, time));
                eye = travel(mount.shot ? game.world : world, eye, way, rig.collision.radius + skin);
            }
            rotation = Q.multiply(rotation, shakeAt(shake, time));
        }
        return {
            frame: {
                time,
                position: eye,
                rotation,
                fovVertical,
                fovHorizontal,
                near: rig.lens.near,
                far: rig.lens.far,
                cut: mount.shot?.cut ?? false,
                jump: Boolean(world) && this.#collider.jumped,
                focusDistance: lens.focus > 0 ? lens.focus : aimed.distance,
                fStop: rig.lens.fStop,
                black: 0,
                timeScale: 1,
            },
            target: aimed.target,
            showsView: rig.kind.takesLook,
        };
    }
}

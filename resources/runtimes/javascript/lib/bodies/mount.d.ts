export function watchedPoint(input: BodyInput): Vec3;
export function railMount(rig: Rig, track: Track, place: Place, keyTime: number): Mount;
/** @typedef {{yaw: number, pitch: number}} LookInput How far the player has turned the view, leftwards and upwards. */
/** @typedef {{feet: Vec3, height: number}} Member Someone whom a camera keeps in frame. */
/**
 * What a body is told each frame. A body keeps no settings of its own, so they may change while it runs.
 * @typedef {object} BodyInput
 * @property {Rig} rig
 * @property {Track} track Given only to a body that needs a rail.
 * @property {Vec3} subject The subject's feet.
 * @property {number} subjectYaw
 * @property {number} height The subject's height.
 * @property {Vec3} aimPoint The subject's aim point.
 * @property {Member[]} group The others to keep in frame.
 * @property {number} time Seconds on the camera's clock.
 * @property {number} seconds How long the frame lasted.
 * @property {number} aspect
 * @property {LookInput} look
 * @property {boolean} waiting Whether a director is showing other cameras.
 * @property {Mount} [before] The last frame's mount, whichever body gave it.
 */
/**
 * Where a body puts the camera before collision, and which way the camera's path runs there.
 * @typedef {object} Mount
 * @property {Vec3} position
 * @property {Vec3} forward
 * @property {Vec3} up
 * @property {number} yaw
 * @property {number} keyTime The time at which the rail's keys are read.
 * @property {number} [pitch] Only a body that aims itself gives this.
 * @property {Vec3} [ideal] Only a body on a spring gives this and the velocity. It is where the spring pulls to.
 * @property {Vec3} [velocity]
 */
/**
 * @typedef {object} BodyKind
 * @property {new () => {step(input: BodyInput): Mount}} Class
 * @property {boolean} needsRail
 * @property {boolean} needsSubject
 * @property {boolean} ridesByTime The clock alone gives the camera's place on the rail.
 * @property {boolean} aimsItself With no subject or point to look at, the camera takes the mount's yaw and pitch.
 * @property {boolean} ownsAim The camera always takes the mount's yaw and pitch.
 * @property {boolean} neverTurns Neither collision nor a group changes the view's angles.
 * @property {boolean} chases Smooth collision steers the camera round obstacles.
 */
/** @type {(feet: Vec3, metres: number) => Vec3} */
export const above: (feet: Vec3, metres: number) => Vec3;
/** @type {(member: Member) => Vec3} */
export const middleOf: (member: Member) => Vec3;
/** The group together with the subject. @type {(input: BodyInput) => Member[]} */
export const everyoneOf: (input: BodyInput) => Member[];
/** The spring that carries on from a mount. @type {(mount: Mount) => Spring} */
export const springOf: (mount: Mount) => Spring;
/** A level mount that faces along a yaw. @type {(position: Vec3, yaw: number) => Mount} */
export const levelMount: (position: Vec3, yaw: number) => Mount;
/**
 * How far the player has turned the view, leftwards and upwards.
 */
export type LookInput = {
    yaw: number;
    pitch: number;
};
/**
 * Someone whom a camera keeps in frame.
 */
export type Member = {
    feet: Vec3;
    height: number;
};
/**
 * What a body is told each frame. A body keeps no settings of its own, so they may change while it runs.
 */
export type BodyInput = {
    rig: Rig;
    /**
     * Given only to a body that needs a rail.
     */
    track: Track;
    /**
     * The subject's feet.
     */
    subject: Vec3;
    subjectYaw: number;
    /**
     * The subject's height.
     */
    height: number;
    /**
     * The subject's aim point.
     */
    aimPoint: Vec3;
    /**
     * The others to keep in frame.
     */
    group: Member[];
    /**
     * Seconds on the camera's clock.
     */
    time: number;
    /**
     * How long the frame lasted.
     */
    seconds: number;
    aspect: number;
    look: LookInput;
    /**
     * Whether a director is showing other cameras.
     */
    waiting: boolean;
    /**
     * The last frame's mount, whichever body gave it.
     */
    before?: Mount | undefined;
};
/**
 * Where a body puts the camera before collision, and which way the camera's path runs there.
 */
export type Mount = {
    position: Vec3;
    forward: Vec3;
    up: Vec3;
    yaw: number;
    /**
     * The time at which the rail's keys are read.
     */
    keyTime: number;
    /**
     * Only a body that aims itself gives this.
     */
    pitch?: number | undefined;
    /**
     * Only a body on a spring gives this and the velocity. It is where the spring pulls to.
     */
    ideal?: Vec3 | undefined;
    velocity?: Vec3 | undefined;
};
export type BodyKind = {
    Class: new () => {
        step(input: BodyInput): Mount;
    };
    needsRail: boolean;
    needsSubject: boolean;
    /**
     * The clock alone gives the camera's place on the rail.
     */
    ridesByTime: boolean;
    /**
     * With no subject or point to look at, the camera takes the mount's yaw and pitch.
     */
    aimsItself: boolean;
    /**
     * The camera always takes the mount's yaw and pitch.
     */
    ownsAim: boolean;
    /**
     * Neither collision nor a group changes the view's angles.
     */
    neverTurns: boolean;
    /**
     * Smooth collision steers the camera round obstacles.
     */
    chases: boolean;
};
import type { Vec3 } from "../format.js";
import type { Rig } from "../rig.js";
import type { Track } from "../track.js";
import type { Place } from "../track.js";
import type { Spring } from "../spring.js";

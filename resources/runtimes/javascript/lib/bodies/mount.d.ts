export function watchedPoint(input: BodyInput): Vec3;
export function railMount(rig: Rig, track: Track, place: Place, keyTime: number): Mount;
export function figureRadius(height: number): number;
/** @type {(input: BodyInput, v: Vec3) => Vec3} */
export const tilted: (input: BodyInput, v: Vec3) => Vec3;
/** @type {(input: BodyInput, v: Vec3) => Vec3} */
export const levelled: (input: BodyInput, v: Vec3) => Vec3;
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
    aimHeight: number;
    /**
     * The subject's aim point.
     */
    aimPoint: Vec3;
    /**
     * The subject's true aim point, whose height is neither held nor damped.
     */
    anchor: Vec3;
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
    /**
     * What turns the world's up to the camera's, unless the camera stays level.
     */
    tilt: Quat | undefined;
    /**
     * Already turned for this frame, for a body that takes the look.
     */
    view: View;
    /**
     * Whether the view is locked on to something.
     */
    locked: boolean;
    /**
     * What a director has been told of a conversation, for a body that converses.
     */
    talk?: Talk | undefined;
    world?: ProjectWorld | undefined;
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
    /**
     * Only a body that makes its own cuts and chooses its own lenses gives this.
     */
    shot?: ConversationFrame | undefined;
};
export type BodyKind = {
    Class: new () => {
        step(input: BodyInput): Mount;
        carry?(by: Carry): void;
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
    /**
     * The camera's place depends on earlier frames.
     */
    hasMemory: boolean;
    /**
     * The player turns the camera, and collision never does.
     */
    takesLook: boolean;
    /**
     * The camera's place depends on the way that its subject faces, and it can tilt with it.
     */
    trails: boolean;
    /**
     * The body is told of a conversation, and makes its own cuts and lenses.
     */
    converses: boolean;
};
import type { Vec3 } from "../format.js";
import type { Rig } from "../rig.js";
import type { Track } from "../track.js";
import type { Place } from "../track.js";
import type { Spring } from "../spring.js";
import type { Quat } from "../format.js";
import type { View } from "../view.js";
import type { Talk } from "../shots/talk.js";
import type { ProjectWorld } from "../world.js";
import type { ConversationFrame } from "../shots/conversation.js";
import type { Carry } from "../carry.js";

// A body is the stage of a camera that decides where the camera is. Each body is a class in a file of this folder.

/** @import { Carry } from "../carry.js" */
/** @import { Quat, Vec3 } from "../format.js" */
/** @import { Rig } from "../rig.js" */
/** @import { ConversationFrame } from "../shots/conversation.js" */
/** @import { Talk } from "../shots/talk.js" */
/** @import { Spring } from "../spring.js" */
/** @import { Place, Track } from "../track.js" */
/** @import { View } from "../view.js" */
/** @import { ProjectWorld } from "../world.js" */

import { heading, inverse, rotate, yawOf } from "../rotation.js";
import { directionAt, positionAt, sampleOf, turnAt, upAt } from "../track.js";
import { addScaled, greatest, least, lerp, worldUp, zero } from "../vector.js";

/** @typedef {{feet: Vec3, height: number}} Member Someone whom a camera keeps in frame. */

/**
 * What a body is told each frame. A body keeps no settings of its own, so they may change while it runs.
 * @typedef {object} BodyInput
 * @property {Rig} rig
 * @property {Track} track Given only to a body that needs a rail.
 * @property {Vec3} subject The subject's feet.
 * @property {number} subjectYaw
 * @property {number} height The subject's height.
 * @property {number} aimHeight
 * @property {Vec3} aimPoint The subject's aim point.
 * @property {Vec3} anchor The subject's true aim point, whose height is neither held nor damped.
 * @property {Member[]} group The others to keep in frame.
 * @property {number} time Seconds on the camera's clock.
 * @property {number} seconds How long the frame lasted.
 * @property {number} aspect
 * @property {Quat | undefined} tilt What turns the world's up to the camera's, unless the camera stays level.
 * @property {View} view Already turned for this frame, for a body that takes the look.
 * @property {boolean} locked Whether the view is locked on to something.
 * @property {Talk} [talk] What a director has been told of a conversation, for a body that converses.
 * @property {ProjectWorld} [world]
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
 * @property {ConversationFrame} [shot] Only a body that makes its own cuts and chooses its own lenses gives this.
 */

/**
 * @typedef {object} BodyKind
 * @property {new () => {step(input: BodyInput): Mount, carry?(by: Carry): void}} Class
 * @property {boolean} needsRail
 * @property {boolean} needsSubject
 * @property {boolean} ridesByTime The clock alone gives the camera's place on the rail.
 * @property {boolean} aimsItself With no subject or point to look at, the camera takes the mount's yaw and pitch.
 * @property {boolean} ownsAim The camera always takes the mount's yaw and pitch.
 * @property {boolean} neverTurns Neither collision nor a group changes the view's angles.
 * @property {boolean} chases Smooth collision steers the camera round obstacles.
 * @property {boolean} hasMemory The camera's place depends on earlier frames.
 * @property {boolean} takesLook The player turns the camera, and collision never does.
 * @property {boolean} trails The camera's place depends on the way that its subject faces, and it can tilt with it.
 * @property {boolean} converses The body is told of a conversation, and makes its own cuts and lenses.
 */

/** The radius of the capsule that stands for a subject of a height. @param {number} height */
export const figureRadius = (height) => height / 6;

/** @type {(input: BodyInput, v: Vec3) => Vec3} */
export const tilted = ({ tilt }, v) => (tilt ? rotate(tilt, v) : v);

/** @type {(input: BodyInput, v: Vec3) => Vec3} */
export const levelled = ({ tilt }, v) => (tilt ? rotate(inverse(tilt), v) : v);

/** @type {(feet: Vec3, metres: number) => Vec3} */
export const above = (feet, metres) => addScaled(feet, worldUp, metres);

/** @type {(member: Member) => Vec3} */
export const middleOf = ({ feet, height }) => above(feet, height / 2);

/** The group together with the subject. @type {(input: BodyInput) => Member[]} */
export const everyoneOf = ({ subject, height, group }) => [...group, { feet: subject, height }];

/**
 * The subject's aim point, or else the centre of the box round the middles of the subject and its group.
 * @type {(input: BodyInput) => Vec3}
 */
export function watchedPoint(input) {
    if (input.group.length === 0) return input.aimPoint;
    const middles = everyoneOf(input).map(middleOf);
    return lerp(middles.reduce(least), middles.reduce(greatest), 0.5);
}

/** The spring that carries on from a mount. @type {(mount: Mount) => Spring} */
export const springOf = ({ position, velocity = zero }) => ({ position, velocity });

/** A level mount that faces along a yaw. @type {(position: Vec3, yaw: number) => Mount} */
export const levelMount = (position, yaw) => ({ position, forward: heading(yaw), up: worldUp, yaw, keyTime: 0 });

/**
 * A mount at a place on the camera's rail, facing along the rail.
 * @type {(rig: Rig, track: Track, place: Place, keyTime: number) => Mount}
 */
export function railMount(rig, track, place, keyTime) {
    const turn = turnAt(track, keyTime);
    const forward = turn ? sampleOf(turn, turn.directions, keyTime) : directionAt(track, place);
    let up = worldUp;
    if (rig.aim.up === "rail") up = turn ? sampleOf(turn, turn.ups, keyTime) : upAt(track, place);
    const yaw = yawOf(forward, track.bearings[place.piece].yaw);
    return { position: positionAt(track, place), forward, up, yaw, keyTime };
}

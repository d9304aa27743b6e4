export function pictureOf(setup: Setup, party: Figure[], aspect: number): Picture;
export function costOfCrowding(setup: Setup, party: Figure[], picture: Picture, clearance: number): number;
/**
 * One shot of a conversation. It is stated from the line between two of the party, so it goes with them as they shift.
 * @typedef {object} Setup
 * @property {ShotSize} size
 * @property {number} subject Whom the shot favours.
 * @property {number} partner Who is at the other end of the line.
 * @property {number} side 1 if the camera is on the subject's left of the line, and -1 if on the right.
 * @property {number} swing Degrees from the line, at the subject, round to the camera.
 * @property {number} elevation
 * @property {number} fov Vertical.
 * @property {number} height The metres that the picture spans at the subject. A group's is only a guide.
 * @property {number} x Where the subject of a single is across the picture, from the partner's side.
 * @property {number} reach Below 1, the camera is drawn in to this share of its distance from the subject's head.
 */
/** @type {Readonly<Setup>} */
export const plainSetup: Readonly<Setup>;
/** What it costs that a shot's subject cannot be seen. A cost of 1 is that of a plainly worse angle. */
export const costOfHiddenSubject: 12;
/** Whether one of the party has to be in the picture. @type {(setup: Setup, member: number) => boolean} */
export const features: (setup: Setup, member: number) => boolean;
/**
 * How many metres a point is from the line between two figures. They are positive on the first one's left.
 * @type {(from: Figure, to: Figure, point: Vec3) => number}
 */
export const leftOfLine: (from: Figure, to: Figure, point: Vec3) => number;
/**
 * One shot of a conversation. It is stated from the line between two of the party, so it goes with them as they shift.
 */
export type Setup = {
    size: ShotSize;
    /**
     * Whom the shot favours.
     */
    subject: number;
    /**
     * Who is at the other end of the line.
     */
    partner: number;
    /**
     * 1 if the camera is on the subject's left of the line, and -1 if on the right.
     */
    side: number;
    /**
     * Degrees from the line, at the subject, round to the camera.
     */
    swing: number;
    elevation: number;
    /**
     * Vertical.
     */
    fov: number;
    /**
     * The metres that the picture spans at the subject. A group's is only a guide.
     */
    height: number;
    /**
     * Where the subject of a single is across the picture, from the partner's side.
     */
    x: number;
    /**
     * Below 1, the camera is drawn in to this share of its distance from the subject's head.
     */
    reach: number;
};
import type { Figure } from "./figure.js";
import type { Picture } from "./shot-sizes.js";
import type { Vec3 } from "../format.js";
import type { ShotSize } from "./shot-sizes.js";

export function standing(feet: Vec3, yaw: number, height: number, head?: Head): Figure;
export function gapTo(figure: Figure, point: Vec3): number;
export function hides(figure: Figure, face: Vec3, faceRadius: number, eye: Vec3): boolean;
/**
 * The build of a subject's head, as shares of the subject's height.
 * @typedef {object} Head
 * @property {number} eyeDrop From the crown down to the eyes.
 * @property {number} headRadius
 */
/** @type {Head} */
export const adultHead: Head;
/** @type {(figure: Figure, by: Vec3) => Figure} */
export const moved: (figure: Figure, by: Vec3) => Figure;
/** The yaw of the line from one figure to another. @type {(from: Figure, to: Figure) => number} */
export const lineYawOf: (from: Figure, to: Figure) => number;
/** The degrees by which one figure looks up to meet another's eyes. @type {(from: Figure, to: Figure) => number} */
export const slopeBetween: (from: Figure, to: Figure) => number;
/**
 * What composing a shot needs to know of someone who stands upright. Lengths are in metres.
 */
export type Figure = {
    /**
     * The top of the head.
     */
    crown: Vec3;
    /**
     * The middle of the head, at the height of the eyes.
     */
    eyes: Vec3;
    yaw: number;
    height: number;
    headRadius: number;
    /**
     * From the body's axis to its side.
     */
    radius: number;
};
/**
 * The build of a subject's head, as shares of the subject's height.
 */
export type Head = {
    /**
     * From the crown down to the eyes.
     */
    eyeDrop: number;
    headRadius: number;
};
import type { Vec3 } from "../format.js";

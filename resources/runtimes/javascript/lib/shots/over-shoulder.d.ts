/**
 * Returns how many degrees off the line a camera must be to give a layout, if any such camera is behind the listener.
 * The cost says how far the picture is from the textbook's.
 * @param {Figure} subject
 * @param {Figure} listener
 * @param {Setup} setup
 * @param {number} aspect
 * @param {ShoulderLayout} layout
 */
export function shoulderSwing(subject: Figure, listener: Figure, { height, elevation, fov }: Setup, aspect: number, layout: ShoulderLayout): {
    degrees: number;
    cost: number;
} | undefined;
/**
 * Where the two are in the picture, as shares of its width from the listener's side.
 * @typedef {object} ShoulderLayout
 * @property {number} reach The inner edge of the listener's head.
 * @property {number} subject The middle of the subject's head.
 * @property {number} cost
 */
/**
 * The textbook's comes first. The later ones show less of the listener, or bring two large heads closer together.
 * @type {ShoulderLayout[]}
 */
export const shoulderLayouts: ShoulderLayout[];
/** The degrees by which a level camera is above the line between the eyes of the two. */
export const shoulderRise: 3;
export function textbookBehind({ height, headRadius }: Figure): number;
/**
 * Where the two are in the picture, as shares of its width from the listener's side.
 */
export type ShoulderLayout = {
    /**
     * The inner edge of the listener's head.
     */
    reach: number;
    /**
     * The middle of the subject's head.
     */
    subject: number;
    cost: number;
};
import type { Figure } from "./figure.js";
import type { Setup } from "./setup.js";

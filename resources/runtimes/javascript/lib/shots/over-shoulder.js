// An over-the-shoulder shot is a single of the subject, swung off the line until the listener's head takes up just so
// much of the picture's side.

/** @import { Figure } from "./figure.js" */
/** @import { Setup } from "./setup.js" */

import { degrees, halfSize, radians, widen } from "../numbers.js";
import { across, length, sub, worldUp } from "../vector.js";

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
export const shoulderLayouts = [
    { reach: 0.32, subject: 0.65, cost: 0 },
    { reach: 0.27, subject: 0.65, cost: 0.08 },
    { reach: 0.27, subject: 0.57, cost: 0.2 },
    { reach: 0.23, subject: 0.63, cost: 0.15 },
    { reach: 0.23, subject: 0.52, cost: 0.35 },
    { reach: 0.19, subject: 0.6, cost: 0.25 },
    { reach: 0.19, subject: 0.48, cost: 0.5 },
    { reach: 0.15, subject: 0.55, cost: 0.45 },
    { reach: 0.11, subject: 0.48, cost: 0.8 },
];

/** The degrees by which a level camera is above the line between the eyes of the two. */
export const shoulderRise = 3;

const widestSwing = 50;
const swingForUnitCost = 35; // Further round, the listener shows a profile and not a shoulder.
const costOfCropping = 1; // If none of the width of the listener's head is in the picture.

/** The metres by which the textbook's camera is behind the listener. @param {Figure} listener */
export const textbookBehind = ({ height, headRadius }) => Math.max(0.85 * height, 8 * headRadius);

/**
 * Returns how many degrees off the line a camera must be to give a layout, if any such camera is behind the listener.
 * The cost says how far the picture is from the textbook's.
 * @param {Figure} subject
 * @param {Figure} listener
 * @param {Setup} setup
 * @param {number} aspect
 * @param {ShoulderLayout} layout
 */
export function shoulderSwing(subject, listener, { height, elevation, fov }, aspect, layout) {
    const halfWidth = halfSize(widen(fov, aspect));
    const gap = length(across(sub(listener.crown, subject.crown), worldUp));
    const depth = height / 2 / halfSize(fov);
    // The listener's crown is `beyond - nearer * cos(swing)` deep in the picture.
    const beyond = depth - (listener.crown.y - subject.eyes.y) * Math.sin(radians(elevation));
    const nearer = gap * Math.cos(radians(elevation));
    // The cheek is at the layout's reach when gap * sin(swing) - edge * nearer * cos(swing) = needed.
    const edge = (2 * layout.reach - 1) * halfWidth;
    const needed = (2 * layout.subject - 1) * halfWidth * depth + listener.headRadius - edge * beyond;
    const most = Math.hypot(gap, edge * nearer);
    if (Math.abs(needed) >= most) return undefined;
    const swing = Math.max(Math.asin(needed / most) + Math.atan2(edge * nearer, gap), 0);
    const listenerDepth = beyond - nearer * Math.cos(swing);
    if (listenerDepth <= 0 || degrees(swing) >= widestSwing) return undefined;
    const headWidth = listener.headRadius / (listenerDepth * halfWidth);
    const cropping = costOfCropping * Math.max(1 - layout.reach / headWidth, 0);
    return { degrees: degrees(swing), cost: layout.cost + cropping + (degrees(swing) / swingForUnitCost) ** 2 };
}

/** @import { Vec3 } from "../format.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Picture, ShotSize } from "./shot-sizes.js" */

import { above } from "../bodies/mount.js";
import { halfSize } from "../numbers.js";
import { forwardOf, heading, inverse, rotate } from "../rotation.js";
import { add, dot, lerp, sub, vec } from "../vector.js";
import { gapTo, hides, lineYawOf } from "./figure.js";
import { groupFormOf, isSingle, lowestShown, pictureFrom, placeForSingle } from "./shot-sizes.js";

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
export const plainSetup = {
    size: "wide",
    subject: 0,
    partner: 1,
    side: 1,
    swing: 0,
    elevation: 0,
    fov: 30,
    height: 1,
    x: 0.5,
    reach: 1,
};

/** What it costs that a shot's subject cannot be seen. A cost of 1 is that of a plainly worse angle. */
export const costOfHiddenSubject = 12;
const costOfHidingAnother = 2;
const costOfCovering = 12; // If someone who is not meant to be in the picture fills all its width.

const tightening = 1.4; // People must still be told apart in a conversation's wide shot.
const slackAbove = 0.35; // The share of any spare height that goes above their heads.

/** Whether one of the party has to be in the picture. @type {(setup: Setup, member: number) => boolean} */
export const features = ({ size, subject, partner }, member) =>
    member === subject || (size === "twoShot" ? member === partner : !isSingle(size));

/**
 * Returns the nearest place from which all whom a setup features fit in its form.
 * @type {(picture: Picture, setup: Setup, party: Figure[]) => Vec3}
 */
function placeForParty({ rotation, fovVertical, fovHorizontal }, setup, party) {
    const form = groupFormOf(setup.size, tightening);
    const top = Math.max(0.12, 0.45 * (1 - form.fill));
    // These are the slopes of four planes through the eye, between which everyone must be.
    const aside = form.width * halfSize(fovHorizontal);
    const upward = (1 - 2 * top) * halfSize(fovVertical);
    const downward = (2 * Math.min(top + form.fill, lowestShown) - 1) * halfSize(fovVertical);
    const origin = party[setup.subject].crown;
    let [right, left, high, low] = [-Infinity, -Infinity, -Infinity, -Infinity];
    for (const figure of party.filter((_, member) => features(setup, member))) {
        const offset = sub(figure.crown, origin);
        const crown = rotate(inverse(rotation), offset);
        const bottom = rotate(inverse(rotation), above(offset, -form.body * figure.height));
        right = Math.max(right, crown.x + figure.radius + aside * crown.z);
        left = Math.max(left, figure.radius - crown.x + aside * crown.z);
        high = Math.max(high, crown.y + upward * crown.z);
        low = Math.max(low, downward * bottom.z - bottom.y);
    }
    const back = Math.max((right + left) / (2 * aside), (high + low) / (upward + downward));
    const slack = back * (upward + downward) - high - low;
    return add(origin, rotate(rotation, vec((right - left) / 2, high - upward * back + slackAbove * slack, back)));
}

/** @type {(setup: Setup, party: Figure[], aspect: number) => Picture} */
export function pictureOf(setup, party, aspect) {
    const subject = party[setup.subject];
    const bearing = lineYawOf(subject, party[setup.partner]) + setup.side * setup.swing;
    const picture = pictureFrom(bearing, setup.elevation, setup.fov, aspect);
    const place = isSingle(setup.size)
        ? placeForSingle(picture, subject, setup.height, 0.5 + setup.side * (setup.x - 0.5))
        : placeForParty(picture, setup, party);
    return { ...picture, position: lerp(subject.eyes, place, setup.reach) };
}

/**
 * How many metres a point is from the line between two figures. They are positive on the first one's left.
 * @type {(from: Figure, to: Figure, point: Vec3) => number}
 */
export const leftOfLine = (from, to, point) => dot(sub(point, from.crown), heading(lineYawOf(from, to) + 90));

/**
 * The share of a picture's width that a figure covers, if it is nearer than a depth.
 * @type {(figure: Figure, picture: Picture, depth: number) => number}
 */
function widthCoveredBy({ crown, radius }, picture, depth) {
    const { x, y, z } = rotate(inverse(picture.rotation), sub(crown, picture.position));
    if (z > -0.01 || -z > depth || y < z * halfSize(picture.fovVertical)) return 0;
    const half = -z * halfSize(picture.fovHorizontal);
    return Math.max(Math.min(x + radius, half) - Math.max(x - radius, -half), 0) / (2 * half);
}

/**
 * What it costs that the party are in each other's way, or that the eye is within `clearance` of one of them.
 * @type {(setup: Setup, party: Figure[], picture: Picture, clearance: number) => number}
 */
export function costOfCrowding(setup, party, picture, clearance) {
    const eye = picture.position;
    const depth = dot(sub(party[setup.subject].crown, eye), forwardOf(picture.rotation));
    let cost = 0;
    for (const [member, figure] of party.entries()) {
        if (gapTo(figure, eye) < clearance) cost += 2 * costOfHiddenSubject;
        if (!features(setup, member) && (member !== setup.partner || setup.size !== "overShoulder"))
            cost += costOfCovering * widthCoveredBy(figure, picture, depth);
        for (const [other, { eyes, headRadius }] of party.entries())
            if (other !== member && features(setup, other) && hides(figure, eyes, headRadius, eye))
                cost += other === setup.subject ? costOfHiddenSubject : costOfHidingAnother;
    }
    return cost;
}

// The textbook's shots. A share of the picture's height is counted from its top.

/** @import { Quat, Vec3 } from "../format.js" */
/** @import { Figure } from "./figure.js" */

import { bothFovs, clamp, halfSize } from "../numbers.js";
import { inverse, rotate, rotationOf } from "../rotation.js";
import { addScaled, sub, vec, worldUp, zero } from "../vector.js";

/** @typedef {"wide" | "full" | "medium" | "closeUp" | "twoShot" | "overShoulder"} ShotSize */

/** @typedef {{position: Vec3, rotation: Quat, fovVertical: number, fovHorizontal: number}} Picture */

/** @type {readonly ShotSize[]} */
export const shotSizes = ["wide", "full", "medium", "closeUp", "twoShot", "overShoulder"];

/**
 * Whether a shot is close on one subject. Such a shot has a reverse, which shows the other subject in the same way.
 * @param {ShotSize} size
 */
export const isSingle = (size) => size === "medium" || size === "closeUp" || size === "overShoulder";

/** The share of the picture above the eyes. */
const upperThird = 1 / 3;
const leastHeadroom = 0.05;
/** The eyes of a single sink this far, and no further, to keep the top of the head in the picture. */
const lowestEyes = 0.36;
/** In heights of the figure. A head that needs more than this is cropped. */
const loosestCloseUp = 0.56;

/** Where the lowest part that a group shot has to show may be. */
export const lowestShown = 0.93;
/** The share of the picture's width by which a lone subject is off its middle, to have room to look into. */
export const lookingRoom = 0.1;
/** The degrees from the line at which a pair or a group looks best. */
export const nearlySquare = 78;

/**
 * The vertical FOV of each size, and the degrees from the line round to its camera. An over-the-shoulder shot has
 * neither, because both follow from the gap between the two subjects.
 * @type {Record<string, {fov: number, swing: number}>}
 */
export const textbookCameras = {
    wide: { fov: 42, swing: 45 },
    full: { fov: 34, swing: 35 },
    medium: { fov: 28, swing: 32 },
    closeUp: { fov: 22, swing: 26 },
    twoShot: { fov: 32, swing: 0 },
};

/**
 * The form of a shot that is not a single. The subjects take at most `fill` of the picture's height and `width` of its
 * width, and `body` is the share of each that is shown. A wide shot shows them larger by the factor `tightening`.
 * @type {(size: ShotSize, tightening: number) => {fill: number, width: number, body: number}}
 */
export function groupFormOf(size, tightening) {
    if (size === "wide") return { fill: 0.4 * tightening, width: Math.min(0.55 * tightening, 0.85), body: 1 };
    return size === "full" ? { fill: 0.85, width: 0.85, body: 1 } : { fill: 0.9, width: 0.8, body: 0.55 };
}

/** A picture is the greater of these two, so that a large head loosens every size and the sizes stay distinct. */
const leastPictures = {
    wide: { heights: 2.5, closeUps: 1 },
    full: { heights: 1.25, closeUps: 1 },
    medium: { heights: 0.62, closeUps: 1.5 },
    closeUp: { heights: 0.3, closeUps: 1 },
    twoShot: { heights: 0.9, closeUps: 1.8 },
    overShoulder: { heights: 0.52, closeUps: 1.4 },
};

/**
 * The metres that the picture spans from top to bottom at a figure's eyes.
 * @type {(figure: Figure, size: ShotSize) => number}
 */
export function pictureHeightFor({ crown, eyes, height }, size) {
    const wholeHead = (crown.y - eyes.y) / (lowestEyes - leastHeadroom);
    const { heights, closeUps } = leastPictures[size];
    return Math.max(heights * height, closeUps * Math.min(wholeHead, loosestCloseUp * height));
}

/**
 * Returns a picture that looks from a bearing and an elevation, and has yet to be put in its place.
 * @type {(bearing: number, elevation: number, fov: number, aspect: number) => Picture}
 */
export const pictureFrom = (bearing, elevation, fov, aspect) => ({
    position: zero,
    rotation: rotationOf(bearing + 180, -elevation),
    ...bothFovs(fov, "vertical", aspect),
});

/**
 * Returns the place from which a picture spans `height` metres at a figure's eyes, with the eyes on the upper third and
 * the head at the share `x` of its width. The top of a very large head is cropped.
 * @type {(picture: Picture, figure: Figure, height: number, x: number) => Vec3}
 */
export function placeForSingle({ rotation, fovVertical, fovHorizontal }, { crown, eyes }, height, x) {
    const halfHeight = halfSize(fovVertical);
    const y = clamp(leastHeadroom + (crown.y - eyes.y) / height, upperThird, lowestEyes);
    const toHead = rotate(rotation, vec((2 * x - 1) * halfSize(fovHorizontal), 0, -1));
    const level = addScaled(eyes, toHead, -height / 2 / halfHeight);
    const seen = rotate(inverse(rotation), sub(eyes, level));
    return addScaled(level, rotate(rotation, worldUp), seen.y + (1 - 2 * y) * halfHeight * seen.z);
}

export function groupFormOf(size: ShotSize, tightening: number): {
    fill: number;
    width: number;
    body: number;
};
export function pictureHeightFor(figure: Figure, size: ShotSize): number;
export function placeForSingle(picture: Picture, figure: Figure, height: number, x: number): Vec3;
/** @typedef {"wide" | "full" | "medium" | "closeUp" | "twoShot" | "overShoulder"} ShotSize */
/** @typedef {{position: Vec3, rotation: Quat, fovVertical: number, fovHorizontal: number}} Picture */
/** @type {readonly ShotSize[]} */
export const shotSizes: readonly ShotSize[];
export function isSingle(size: ShotSize): size is "medium" | "closeUp" | "overShoulder";
/** Where the lowest part that a group shot has to show may be. */
export const lowestShown: 0.93;
/** The share of the picture's width by which a lone subject is off its middle, to have room to look into. */
export const lookingRoom: 0.1;
/** The degrees from the line at which a pair or a group looks best. */
export const nearlySquare: 78;
/**
 * The vertical FOV of each size, and the degrees from the line round to its camera. An over-the-shoulder shot has
 * neither, because both follow from the gap between the two subjects.
 * @type {Record<string, {fov: number, swing: number}>}
 */
export const textbookCameras: Record<string, {
    fov: number;
    swing: number;
}>;
/**
 * Returns a picture that looks from a bearing and an elevation, and has yet to be put in its place.
 * @type {(bearing: number, elevation: number, fov: number, aspect: number) => Picture}
 */
export const pictureFrom: (bearing: number, elevation: number, fov: number, aspect: number) => Picture;
export type ShotSize = "wide" | "full" | "medium" | "closeUp" | "twoShot" | "overShoulder";
export type Picture = {
    position: Vec3;
    rotation: Quat;
    fovVertical: number;
    fovHorizontal: number;
};
import type { Figure } from "./figure.js";
import type { Vec3 } from "../format.js";
import type { Quat } from "../format.js";

/** The metres at which a camera focuses when it aims at nothing and has no subject. */
export const usualFocus: 10;
/** @typedef {{rotation: Quat, target?: Vec3, distance: number}} Look Which way a camera looks, and at what. */
/**
 * What an aim track needs to know about its camera in one frame.
 * @typedef {object} TrackInput
 * @property {number} time
 * @property {number} seconds
 * @property {Vec3} eye
 * @property {Vec3} up
 * @property {Quat} alongPath
 * @property {(target: AimTarget) => Vec3} pointOf Where a target is now.
 * @property {Framer} framer
 */
/** @typedef {{index: number, turn: LevelTurn, last?: {toTarget: Vec3, rotation: Quat}}} Memory */
/** Plays an aim track, which hands a camera's look from one target to the next. */
export class AimTrackPlayer {
    /**
     * Returns `look`, turned towards each target whose time has come.
     * @param {AimTarget[]} targets
     * @param {Look} look
     * @param {TrackInput} input
     */
    step(targets: AimTarget[], look: Look, input: TrackInput): Look;
    #private;
}
/**
 * Which way a camera looks, and at what.
 */
export type Look = {
    rotation: Quat;
    target?: Vec3;
    distance: number;
};
/**
 * What an aim track needs to know about its camera in one frame.
 */
export type TrackInput = {
    time: number;
    seconds: number;
    eye: Vec3;
    up: Vec3;
    alongPath: Quat;
    /**
     * Where a target is now.
     */
    pointOf: (target: AimTarget) => Vec3;
    framer: Framer;
};
export type Memory = {
    index: number;
    turn: LevelTurn;
    last?: {
        toTarget: Vec3;
        rotation: Quat;
    };
};
import type { AimTarget } from "./format.js";
import type { Quat } from "./format.js";
import type { Vec3 } from "./format.js";
import type { Framer } from "./aim.js";
import { LevelTurn } from "./easing.js";

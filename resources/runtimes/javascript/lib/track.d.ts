export function placeAtDistance(track: Track, metres: number): Place;
export function placeAtParameter(track: Track, covered: number): Place;
export function placeAtTime(track: Track, seconds: number): Place;
export function distanceAt(track: Track, place: Place): number;
export function timeAt(track: Track, place: Place): number;
export function directionAt(track: Track, place: Place): Vec3;
export function turnAt(track: Track, time: number): CornerTurn | undefined;
export function sampleOf(turn: CornerTurn, list: Vec3[], time: number): Vec3;
export function meanDirectionAhead(track: Track, time: number, seconds: number): Vec3;
export function upAt(track: Track, place: Place): Vec3;
/** @typedef {Tables & {closed: boolean, duration: number}} Track */
/**
 * A location on a rail. `share` is the fraction of the piece covered, and `parameter` is the segment's parameter there.
 * @typedef {{piece: number, share: number, parameter: number}} Place
 */
/** @type {(s: Segment, t: number) => Vec3} */
export const positionOn: (s: Segment, t: number) => Vec3;
/** @type {(s: Segment, t: number) => Vec3} */
export const velocityOn: (s: Segment, t: number) => Vec3;
/** @type {(s: Segment, t: number) => Vec3} */
export const accelerationOn: (s: Segment, t: number) => Vec3;
/**
 * Converts `seconds` to the time at which the rail's curves are read, which wraps around on a closed rail.
 * @type {(track: Track, seconds: number) => number}
 */
export const trackTime: (track: Track, seconds: number) => number;
/** @type {(track: Track, place: Place) => Vec3} */
export const positionAt: (track: Track, place: Place) => Vec3;
export type Track = Tables & {
    closed: boolean;
    duration: number;
};
/**
 * A location on a rail. `share` is the fraction of the piece covered, and `parameter` is the segment's parameter there.
 */
export type Place = {
    piece: number;
    share: number;
    parameter: number;
};
import type { Vec3 } from "./format.js";
import type { CornerTurn } from "./format.js";
import type { Segment } from "./format.js";
import type { Tables } from "./format.js";

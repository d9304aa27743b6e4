export function advanceExact(spring: Spring, goalBefore: Vec3, goal: Vec3, stiffness: number, seconds: number): Spring;
export function advanceEuler(spring: Spring, goal: Vec3, stiffness: number, seconds: number): Spring;
export function limitLag(spring: Spring, goalBefore: Vec3, goal: Vec3, most: number, seconds: number): Spring;
export function lagBehind(value: Vec3, goalBefore: Vec3, goal: Vec3, lag: number, seconds: number): Vec3;
/** @typedef {{position: Vec3, velocity: Vec3}} Spring */
/** @type {(position: Vec3) => Spring} */
export const atRest: (position: Vec3) => Spring;
/** Makes a vector for a one-dimensional spring, which keeps its value in x. @type {(value: number) => Vec3} */
export const inX: (value: number) => Vec3;
/** @type {(value: number, goalBefore: number, goal: number, lag: number, seconds: number) => number} */
export const lagNumber: (value: number, goalBefore: number, goal: number, lag: number, seconds: number) => number;
export type Spring = {
    position: Vec3;
    velocity: Vec3;
};
import type { Vec3 } from "./format.js";

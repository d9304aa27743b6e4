export function nearestOnEdge(p: Vec3, q: Vec3, point: Vec3): Vec3;
export function nearestOn(triangle: Triangle, point: Vec3): Vec3;
export function sweepAgainst(triangle: Triangle, from: Vec3, way: Vec3, radius: number): Contact | null;
export type Triangle = {
    a: Vec3;
    b: Vec3;
    c: Vec3;
    normal: Vec3;
};
import type { Vec3 } from "../format.js";
import type { Contact } from "../world.js";

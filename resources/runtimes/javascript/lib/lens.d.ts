export function lensAt(input: BodyInput, mount: Mount, eye: Vec3): LensNow;
export function fovForGroup(input: BodyInput, fov: number, eye: Vec3, rotation: Quat): number;
export type LensNow = Pick<Lens, "fov" | "fovAxis" | "roll" | "focus">;
import type { BodyInput } from "./bodies/mount.js";
import type { Mount } from "./bodies/mount.js";
import type { Vec3 } from "./format.js";
import type { Quat } from "./format.js";
import type { Lens } from "./format.js";

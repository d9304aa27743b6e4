/** @type {(body: Body, feet: Vec3, yaw: number) => Mount} */
export const behind: (body: Body, feet: Vec3, yaw: number) => Mount;
/** A camera that keeps a fixed place behind its subject, with no lag. */
export class FollowBody {
    /** @param {BodyInput} input */
    step({ rig, subject, subjectYaw }: BodyInput): Mount;
}
import type { Body } from "../format.js";
import type { Vec3 } from "../format.js";
import type { Mount } from "./mount.js";
import type { BodyInput } from "./mount.js";

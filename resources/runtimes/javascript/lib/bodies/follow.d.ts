export function behind(input: BodyInput, yaw: number): Mount;
/** A camera that keeps a fixed place behind its subject, with no lag. */
export class FollowBody {
    /** @param {BodyInput} input */
    step(input: BodyInput): Mount;
}
import type { BodyInput } from "./mount.js";
import type { Mount } from "./mount.js";

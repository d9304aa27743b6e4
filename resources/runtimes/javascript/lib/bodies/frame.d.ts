/** A camera that never turns. It moves to keep its subject in the dead zone, and backs away to hold a group. */
export class FrameBody {
    /** @param {BodyInput} input @returns {Mount} */
    step(input: BodyInput): Mount;
}
import type { BodyInput } from "./mount.js";
import type { Mount } from "./mount.js";

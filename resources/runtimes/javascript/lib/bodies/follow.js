/** @import { BodyInput, Mount } from "./mount.js" */

import { heading } from "../rotation.js";
import { addScaled, worldUp } from "../vector.js";
import { tilted } from "./mount.js";

/** @type {(input: BodyInput, yaw: number) => Mount} */
export function behind(input, yaw) {
    const { distance, height } = input.rig.body;
    const [forward, up] = [tilted(input, heading(yaw)), tilted(input, worldUp)];
    const position = addScaled(addScaled(input.subject, forward, -distance), up, height);
    return { position, forward, up, yaw, keyTime: 0 };
}

/** A camera that keeps a fixed place behind its subject, with no lag. */
export class FollowBody {
    /** @param {BodyInput} input */
    step(input) {
        return behind(input, input.subjectYaw);
    }
}

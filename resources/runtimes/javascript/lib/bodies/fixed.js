/** @import { BodyInput } from "./mount.js" */

import { levelMount } from "./mount.js";

/** A camera on a tripod. */
export class FixedBody {
    /** @param {BodyInput} input */
    step({ rig: { body } }) {
        return { ...levelMount(body.position, body.yaw), pitch: body.pitch };
    }
}

/** @import { Body, Vec3 } from "../format.js" */
/** @import { BodyInput, Mount } from "./mount.js" */

import { heading } from "../rotation.js";
import { addScaled } from "../vector.js";
import { above, levelMount } from "./mount.js";

/** @type {(body: Body, feet: Vec3, yaw: number) => Mount} */
export const behind = ({ distance, height }, feet, yaw) =>
    levelMount(above(addScaled(feet, heading(yaw), -distance), height), yaw);

/** A camera that keeps a fixed place behind its subject, with no lag. */
export class FollowBody {
    /** @param {BodyInput} input */
    step({ rig, subject, subjectYaw }) {
        return behind(rig.body, subject, subjectYaw);
    }
}

/** A camera on a tripod. */
export class FixedBody {
    /** @param {BodyInput} input */
    step({ rig: { body } }: BodyInput): {
        pitch: number;
        position: import("../format.js").Vec3;
        forward: import("../format.js").Vec3;
        up: import("../format.js").Vec3;
        yaw: number;
        /**
         * The time at which the rail's keys are read.
         */
        keyTime: number;
        /**
         * Only a body on a spring gives this and the velocity. It is where the spring pulls to.
         */
        ideal?: import("../format.js").Vec3 | undefined;
        velocity?: import("../format.js").Vec3 | undefined;
        /**
         * Only a body that makes its own cuts and chooses its own lenses gives this.
         */
        shot?: import("../shots/conversation.js").ConversationFrame | undefined;
    };
}
import type { BodyInput } from "./mount.js";

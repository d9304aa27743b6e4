/** What is faded in the picture of a camera, or of a director whichever camera it shows. */
export class Fading {
    /** Has the next step start as after a cut. */
    interrupt(): void;
    /**
     * Follows a frame, and returns what is faded in it.
     * @param {Rig} rig The camera on screen.
     * @param {Fade} fade The camera's settings, as its bindings left them.
     * @param {LiveSubject} subject
     * @param {{position: Vec3, cut: boolean}} frame
     * @param {{world?: ProjectWorld, seconds: number}} game
     * @returns {FadedObject[]}
     */
    step(rig: Rig, fade: Fade, subject: LiveSubject, { position: eye, cut }: {
        position: Vec3;
        cut: boolean;
    }, { world, seconds }: {
        world?: ProjectWorld;
        seconds: number;
    }): FadedObject[];
    #private;
}
import type { Rig } from "./rig.js";
import type { Fade } from "./settings.js";
import type { LiveSubject } from "./live-subject.js";
import type { Vec3 } from "./format.js";
import type { ProjectWorld } from "./world.js";
import type { FadedObject } from "./format.js";

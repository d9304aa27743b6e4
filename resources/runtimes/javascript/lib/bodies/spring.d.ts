/** A camera that a critically damped spring pulls towards the place where a follow camera would be. */
export class SpringBody {
    /** @param {BodyInput} input @returns {Mount} */
    step(input: BodyInput): Mount;
    #private;
}
import type { BodyInput } from "./mount.js";
import type { Mount } from "./mount.js";

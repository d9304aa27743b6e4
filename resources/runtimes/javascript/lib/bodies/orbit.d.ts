/** A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject. */
export class OrbitBody {
    /** @param {Carry} by */
    carry(by: Carry): void;
    /** @param {BodyInput} input @returns {Mount} */
    step(input: BodyInput): Mount;
    #private;
}
import type { Carry } from "../carry.js";
import type { BodyInput } from "./mount.js";
import type { Mount } from "./mount.js";

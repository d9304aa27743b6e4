/**
 * A camera that cuts between the people in a conversation. Until it is told of one, it films its subject as if someone
 * stood before it.
 */
export class ConversationBody {
    /** @param {BodyInput} input @returns {Mount} */
    step(input: BodyInput): Mount;
    #private;
}
import type { BodyInput } from "./mount.js";
import type { Mount } from "./mount.js";

/** A running camera's stages (body, collision, lens, aim and shake) and what they remember. */
export class RigRun {
    /** @param {Rig} rig */
    constructor(rig: Rig);
    /** The settings of fading, as the bindings left them in the latest step. */
    fade: import("./settings.js").Fade;
    get started(): boolean;
    /** @returns {PlayerView} */
    get view(): PlayerView;
    /** Whether the player's look or a lock turned the camera in the latest step. */
    get steered(): boolean;
    /**
     * Advances the camera by one frame. If the rig is a new one, the camera carries on from its present state.
     * @param {Rig} rig
     * @param {RigInput} frame
     * @returns {AimedFrame}
     */
    step(rig: Rig, frame: RigInput): AimedFrame;
    /** Moves all that the camera remembers along with its subject, so that the move does not show. @param {Carry} by */
    carry(by: Carry): void;
    #private;
}
/**
 * A camera's input for one frame, in the project's space.
 */
export type RigInput = {
    game: GameState;
    /**
     * Seconds on the camera's clock.
     */
    time: number;
    seconds: number;
    subject: LiveSubject;
    group: Member[];
    /**
     * Whether a director is showing other cameras.
     */
    waiting: boolean;
    /**
     * An orbit takes this view before it heeds the look.
     */
    view: PlayerView | undefined;
    /**
     * The point that an orbit is locked on to.
     */
    lock: Vec3 | undefined;
    /**
     * Finds the subjects that an aim track looks at.
     */
    aimPointOf: (subject: string) => Vec3 | undefined;
    /**
     * What a conversation camera films.
     */
    talk?: Talk | undefined;
};
import type { PlayerView } from "./view.js";
import type { Rig } from "./rig.js";
import type { AimedFrame } from "./director/blend.js";
import type { Carry } from "./carry.js";
import type { GameState } from "./game-state.js";
import type { LiveSubject } from "./live-subject.js";
import type { Member } from "./bodies/mount.js";
import type { Vec3 } from "./format.js";
import type { Talk } from "./shots/talk.js";

/** One of an export's directors, running in a game. It chooses among its cameras as the player moves, and blends. */
export class LiveDirector {
    /**
     * @param {Export} shots
     * @param {() => DirectorData} latest Gives the director's settings, which change when the export is updated.
     * @param {Space} space
     * @param {Cast} cast
     * @param {(camera: string) => () => Rig} rigNamed
     */
    constructor(shots: Export, latest: () => DirectorData, space: Space, cast: Cast, rigNamed: (camera: string) => () => Rig);
    /** What the cameras collide with. Null turns collision off. @type {World | null} */
    world: World | null;
    /** The events that the latest step passed, in the take that `play` last started. @type {TakeEvent[]} */
    events: TakeEvent[];
    /** The name of the zone that has chosen the live camera, or "". */
    zone: string;
    /** The picture's width over its height. */
    aspect: number;
    /** The name of the subject that is the player. */
    get subject(): string;
    /** The name of the camera or the take that is on screen, or that is being blended to. */
    get live(): string;
    /** The take that `play` started, or undefined once it has ended. */
    get take(): import("./take.js").Take | undefined;
    /** The seconds into `take`, or undefined if there is none. Place the take's cast by this. */
    get takeTime(): number | undefined;
    /**
     * Advances by one frame, and returns the picture to show.
     * @param {Vec3} position The player's feet.
     * @param {Vec3} forward The way that the player faces.
     * @param {number} seconds How long the frame lasted.
     * @returns {FocusedFrame}
     */
    step(position: Vec3, forward: Vec3, seconds: number): FocusedFrame;
    /**
     * The direction in which a stick asks the player to move. It holds across a change of camera, until the stick is
     * released or turned. Call this once in each frame, before `step`.
     * @param {number} right
     * @param {number} forward
     */
    moveDirection(right: number, forward: number): Vec3;
    /**
     * Turns the orbit camera that is on screen, if there is one.
     * @param {number} yaw Degrees to the left.
     * @param {number} pitch Degrees upwards.
     */
    look(yaw: number, pitch: number): void;
    /** Sets or clears one of the game's states. Returns false if no zone has it. @param {string} state */
    setState(state: string, set?: boolean): boolean;
    /**
     * Shows any of the export's cameras until it is released. Throws an Error if there is no such camera.
     * @param {string} camera
     * @param {number} [blend] Seconds. Without them, the director's transitions say how long the change takes.
     */
    push(camera: string, blend?: number): void;
    /**
     * Plays a baked take, such as a cutscene, from its start. A take that does not loop releases itself at its end.
     * Throws an Error if there is no such take.
     * @param {string} take
     * @param {number} [blend] The seconds of the blends into the take and out of it.
     */
    play(take: string, blend?: number): void;
    /**
     * Takes back a `push` or a `play`. Returns false if there was none of that name.
     * @param {string} name
     * @param {number} [blend]
     */
    release(name: string, blend?: number): boolean;
    /**
     * Says where a subject is, for the cameras that follow it, frame it or turn to it. `step` places the player.
     * @param {string} name
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} [height] The subject's height from now on, which scales its aim height. It must be above 0.
     */
    placeSubject(name: string, position: Vec3, forward: Vec3, height?: number): void;
    /**
     * Says that a subject has been put somewhere else, so the cameras that follow it cut there in the next step.
     * Returns false if the export has no such subject.
     * @param {string} name
     */
    teleportSubject(name: string): boolean;
    /**
     * Changes a number of one camera, such as "body.distance", from the next step until the export is updated. The
     * value is kept within the setting's range. Returns false for an unknown camera or key, or a value that is not
     * finite.
     * @param {string} camera
     * @param {string} key
     * @param {number} value
     */
    setSetting(camera: string, key: string, value: number): boolean;
    /**
     * Jolts the view from now.
     * @param {Vec3} position
     * @param {number} strength The largest angle, in degrees.
     * @param {number} radius How far from `position` the shake falls to nothing.
     * @param {number} seconds
     */
    shake(position: Vec3, strength: number, radius: number, seconds: number): void;
    #private;
}
import type { World } from "./world.js";
import type { TakeEvent } from "./format.js";
import type { Vec3 } from "./format.js";
import type { FocusedFrame } from "./format.js";
import type { Export } from "./export.js";
import type { DirectorData } from "./format.js";
import type { Space } from "./space.js";
import type { Cast } from "./director/cast.js";
import type { Rig } from "./rig.js";

// The game's side of the live link. Nothing else imports this file, so a game that does not import it does not ship it.

/** @import { Export } from "./lib/export.js" */
/** @import { Frame, TakeData, Vec3 } from "./lib/format.js" */
import { degrees } from "./lib/numbers.js";
import { forwardOf, multiply, pitchOf, rotate, rotationOf, turn, yawOf } from "./lib/rotation.js";
import { cross, dot, scale, unit, vec, worldUp, zAxis } from "./lib/vector.js";

const retryMilliseconds = 500;
const leastSecondsBetweenPoses = 0.004;

/**
 * What the game says about a frame.
 * @typedef {object} Player
 * @property {Vec3} position The player's feet.
 * @property {Vec3} forward
 * @property {string} [subject] The name of the subject that the player is.
 * @property {string} [take] The name of the take that is playing. Edits to it are sent first.
 * @property {{yaw: number, pitch: number}} [look] What the game gave `look` in this frame.
 */

/**
 * What the editor is showing.
 * @typedef {object} Shown
 * @property {string} name The name of the take.
 * @property {Frame} frame
 * @property {{subject: string, position: Vec3, forward: Vec3}} [player] While a finding is replayed, the player's
 * subject, its feet and the way that it faces.
 */

/**
 * The members of three.js's PerspectiveCamera that `report` uses.
 * @typedef {object} ThreeCamera
 * @property {(parents: boolean, children: boolean) => void} updateWorldMatrix
 * @property {{elements: ArrayLike<number>}} matrixWorld
 * @property {{elements: ArrayLike<number>}} projectionMatrix
 * @property {number} near
 * @property {number} far
 */

/**
 * The members of Babylon.js's Camera that `report` uses.
 * @typedef {object} BabylonCamera
 * @property {() => {m: ArrayLike<number>}} getWorldMatrix
 * @property {() => {m: ArrayLike<number>}} getProjectionMatrix
 * @property {number} minZ
 * @property {number} maxZ
 */

/** @type {(v: Vec3) => Vec3} */
const plain = ({ x, y, z }) => ({ x, y, z });

/** @param {ThreeCamera | BabylonCamera} camera */
function matricesOf(camera) {
    if ("getWorldMatrix" in camera) {
        const [world, lens] = [camera.getWorldMatrix().m, camera.getProjectionMatrix().m];
        // A left-handed scene's camera looks along +Z, and a far plane of 0 is at infinity.
        return { engine: lens[11] > 0 ? "babylon" : "gltf", world, lens, near: camera.minZ, far: camera.maxZ || 1e6 };
    }
    camera.updateWorldMatrix(true, false);
    const { matrixWorld, projectionMatrix, near, far } = camera;
    return { engine: "threejs", world: matrixWorld.elements, lens: projectionMatrix.elements, near, far };
}

/** The rotation of a matrix, which may also scale. @param {ArrayLike<number>} m */
function rotationIn(m) {
    const [up, forward] = [vec(m[4], m[5], m[6]), unit(scale(vec(m[8], m[9], m[10]), -1))];
    const level = rotationOf(yawOf(forward), pitchOf(forward));
    const levelUp = rotate(level, worldUp);
    const roll = degrees(Math.atan2(dot(cross(up, levelUp), forwardOf(level)), dot(up, levelUp)));
    return multiply(level, turn(zAxis, roll));
}

/**
 * Sends a level to the editor, which keeps it beside the open project. Resolves to the name that the editor gave the
 * file, or rejects with the editor's reason.
 * @param {ArrayBuffer | ArrayBufferView} bytes A GLB file that refers to no other file.
 * @param {string} address From Game > Copy Link Address.
 * @returns {Promise<string>}
 */
export function sendLevelFile(bytes, address) {
    return new Promise((resolve, reject) => {
        const socket = new WebSocket(`${address}?engine=gltf&version=1&level=${bytes.byteLength}`);
        socket.onmessage = ({ data }) => {
            const { type, file } = JSON.parse(data);
            if (type === "next") socket.send(bytes);
            if (type === "kept") resolve(file);
        };
        socket.onerror = () => {}; // A close always follows.
        socket.onclose = ({ reason }) => {
            const away = "Railwright did not answer. Switch on Game > Live Link, and copy its address again.";
            reject(new Error(reason || away));
        };
    });
}

/** Keeps an export up to date with the editor while the game runs. It connects again whenever the editor returns. */
export class LiveLink {
    /** It is set while the editor is scrubbing, or replaying a finding. @type {Shown | undefined} */
    shown;

    #shots;
    #address;
    /** The game's own camera, as the editor last heard of it. @type {object | undefined} */
    #camera;
    #closed = false;
    /** @type {WebSocket | undefined} */
    #socket;
    #complaint = "";
    #time = 0;
    #sentAt = -Infinity;
    #look = { yaw: 0, pitch: 0 };

    /**
     * @param {Export | null} shots A game that keeps its own camera gives null, and calls `report` in place of `step`.
     * @param {string} address From Game > Copy Link Address.
     */
    constructor(shots, address) {
        this.#shots = shots;
        this.#address = address;
        if (shots) this.#connect(shots.engine);
    }

    get connected() {
        return this.#socket?.readyState === WebSocket.OPEN;
    }

    /**
     * Tells the editor about a frame, and returns the frame to show, which is the editor's while it is scrubbing.
     * @param {Frame} frame
     * @param {Player} player
     * @param {number} seconds How long the frame lasted.
     */
    step(frame, player, seconds) {
        const camera = this.shown?.frame ?? frame;
        this.#sendPose(camera, player, seconds);
        return camera;
    }

    /**
     * Tells the editor about a frame of the game's own camera, on a link that has no export.
     * @param {ThreeCamera | BabylonCamera} camera The camera on screen. A change to another is a cut.
     * @param {Player} player
     * @param {number} seconds The time by which the game has just moved the camera on.
     */
    report(camera, player, seconds) {
        const { engine, world, lens, near, far } = matricesOf(camera);
        if (lens[11] === 0) throw new Error("Railwright can check only a perspective camera.");
        if (!this.#socket) this.#connect(engine);
        const [fovHorizontal, fovVertical] = [lens[0], lens[5]].map((zoom) => 2 * degrees(Math.atan(1 / zoom)));
        const place = { position: vec(world[12], world[13], world[14]), rotation: rotationIn(world) };
        const frame = { ...place, fovVertical, fovHorizontal, near, far: Math.min(far, 1e6) };
        if (this.#sendPose({ ...frame, cut: camera !== this.#camera }, player, seconds)) this.#camera = camera;
    }

    /** Disconnects for good. */
    close() {
        this.#closed = true;
        this.shown = undefined;
        this.#socket?.close();
    }

    /**
     * Returns whether the pose was sent.
     * @param {object} camera
     * @param {Player} player
     * @param {number} seconds
     */
    #sendPose(camera, { position, forward, subject = "", take = "", look }, seconds) {
        this.#time += seconds;
        if (look) this.#look = { yaw: this.#look.yaw + look.yaw, pitch: this.#look.pitch + look.pitch };
        if (!this.connected || this.#time - this.#sentAt < leastSecondsBetweenPoses) return false;
        this.#sentAt = this.#time;
        const player = { subject, position: plain(position), forward: plain(forward), look: this.#look };
        this.#socket?.send(JSON.stringify({ type: "pose", time: this.#time, take, ...player, camera }));
        return true;
    }

    /** @param {string} engine */
    #connect(engine) {
        if (this.#closed) return;
        const query = `engine=${engine}&version=1${this.#shots ? "" : "&camera=own"}`;
        const socket = (this.#socket = new WebSocket(`${this.#address}?${query}`));
        socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
        socket.onerror = () => {}; // A close always follows.
        socket.onclose = ({ reason }) => {
            this.shown = undefined;
            if (reason && reason !== this.#complaint) console.warn(`Railwright closed the live link. ${reason}`);
            this.#complaint = reason || this.#complaint;
            setTimeout(() => this.#connect(engine), retryMilliseconds);
        };
    }

    /** @param {{type: string, export: unknown, take: TakeData, fps: number} & Shown} message */
    #receive(message) {
        if (message.type === "export") this.#shots?.update(message.export);
        if (message.type === "take") this.#shots?.updateTake(message.take, message.fps);
        if (message.type === "show") this.shown = message.name ? message : undefined;
    }
}

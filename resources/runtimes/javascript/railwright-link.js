// The game's side of the live link. Nothing else imports this file, so a game that does not import it does not ship it.

/** @import { Export } from "./lib/export.js" */
/** @import { Frame, TakeData, Vec3 } from "./lib/format.js" */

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

/** @type {(v: Vec3) => Vec3} */
const plain = ({ x, y, z }) => ({ x, y, z });

/** Keeps an export up to date with the editor while the game runs. It connects again whenever the editor returns. */
export class LiveLink {
    /** While the editor is scrubbing, its take's name and frame. @type {{name: string, frame: Frame} | undefined} */
    shown;

    #shots;
    #address;
    /** @type {WebSocket | undefined} */
    #socket;
    #complaint = "";
    #time = 0;
    #sentAt = -Infinity;
    #look = { yaw: 0, pitch: 0 };

    /**
     * @param {Export} shots
     * @param {string} address From Game > Copy Link Address.
     */
    constructor(shots, address) {
        this.#shots = shots;
        this.#address = `${address}?engine=${shots.engine}&version=1`;
        this.#connect();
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
    step(frame, { position, forward, subject = "", take = "", look }, seconds) {
        this.#time += seconds;
        if (look) this.#look = { yaw: this.#look.yaw + look.yaw, pitch: this.#look.pitch + look.pitch };
        const camera = this.shown?.frame ?? frame;
        if (this.connected && this.#time - this.#sentAt >= leastSecondsBetweenPoses) {
            this.#sentAt = this.#time;
            const player = { subject, position: plain(position), forward: plain(forward), look: this.#look };
            this.#socket?.send(JSON.stringify({ type: "pose", time: this.#time, take, ...player, camera }));
        }
        return camera;
    }

    /** Disconnects for good. */
    close() {
        const socket = this.#socket;
        this.#socket = this.shown = undefined;
        socket?.close();
    }

    #connect() {
        const socket = (this.#socket = new WebSocket(this.#address));
        socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
        socket.onerror = () => {}; // A close always follows.
        socket.onclose = ({ reason }) => {
            this.shown = undefined;
            if (reason && reason !== this.#complaint) console.warn(`Railwright closed the live link. ${reason}`);
            this.#complaint = reason || this.#complaint;
            setTimeout(() => this.#socket === socket && this.#connect(), retryMilliseconds);
        };
    }

    /** @param {{type: string, export: unknown, take: TakeData, fps: number, name: string, frame: Frame}} message */
    #receive(message) {
        if (message.type === "export") this.#shots.update(message.export);
        if (message.type === "take") this.#shots.updateTake(message.take, message.fps);
        if (message.type === "show") this.shown = message.name ? message : undefined;
    }
}

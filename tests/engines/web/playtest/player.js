// A character controller that moves by a subject's `movement`, as the editor's Drive does.

import { along, clamp, length, minus, point, raised, scaled } from "./geometry.js";

const secondsToTopSpeed = 1 / 3;
const radiansASecond = (600 * Math.PI) / 180;
const steepestFloor = Math.cos((50 * Math.PI) / 180);
const slidingSpeed = 3;
const skin = 1e-4;

/** The direction of a yaw in radians, where 0 is -Z and positive values turn left. */
export const directionOf = (yaw) => point(-Math.sin(yaw), 0, -Math.cos(yaw));
export const yawOf = ({ x, z }) => Math.atan2(-x, -z);

const limited = (vector, most) => (length(vector) > most ? scaled(vector, most / length(vector)) : vector);

/** It stands on the floor under its middle, and keeps its radius from all that is between its step height and head. */
export class Player {
    feet = point(0, 0, 0);
    yaw = 0;
    /** The level part of its velocity. */
    velocity = point(0, 0, 0);
    climb = 0;
    isGrounded = false;

    #solid;
    #jumpsLeft = 0;

    /** @param {import("./geometry.js").Surfaces} solid */
    constructor(solid, { height = 1.8, movement }) {
        this.#solid = solid;
        this.height = height;
        const sized = { radius: height / 6, stepHeight: 0.28 * height };
        this.movement = { speed: 8, jumpHeight: 1.1, jumps: 1, gravity: 14, ...sized, ...movement };
    }

    /** Whether it is below everything that it could land on. */
    get isLost() {
        return this.feet.y + this.height < this.#solid.bottom;
    }

    /** Puts it at rest at a place, from which it drops to the floor. */
    place(feet, yaw) {
        Object.assign(this, { feet, yaw, velocity: point(0, 0, 0), climb: 0, isGrounded: false });
        this.#jumpsLeft = 0;
    }

    /** The first floor under a place, from `above` it to `below` it, or null. */
    floorAt(place, above, below) {
        const hit = this.#solid.firstHit(raised(place, above), raised(place, -below));
        if (!hit) return null;
        const up = scaled(hit.normal, Math.sign(hit.normal.y));
        return { y: hit.position.y, up, isSteep: up.y < steepestFloor };
    }

    /** @param {{stick: import("./geometry.js").Point, jump: boolean}} input A stick of length 1 runs. */
    step({ stick, jump }, seconds) {
        const { speed, jumpHeight, gravity } = this.movement;
        const change = minus(scaled(stick, speed), this.velocity);
        this.velocity = along(this.velocity, limited(change, (speed * seconds) / secondsToTopSpeed), 1);
        if (length(stick) > 0) this.#turnTo(yawOf(stick), radiansASecond * seconds);
        if (jump && jumpHeight > 0 && this.#jumpsLeft > 0) {
            --this.#jumpsLeft;
            this.climb = Math.sqrt(2 * gravity * jumpHeight);
            this.isGrounded = false;
        }
        this.#moveAcross(seconds);
        if (!this.isGrounded) this.#fly(seconds);
    }

    #turnTo(yaw, most) {
        this.yaw += clamp(Math.atan2(Math.sin(yaw - this.yaw), Math.cos(yaw - this.yaw)), -most, most);
    }

    /** Moves in parts of under half its radius, so that no wall can get past its middle. */
    #moveAcross(seconds) {
        const { speed, radius } = this.movement;
        const parts = Math.ceil((2 * speed * seconds) / radius);
        const [start, part] = [this.feet, scaled(this.velocity, seconds / parts)];
        for (let count = 0; count < parts; ++count) this.#shift(part, (speed * seconds) / parts);
        const made = scaled(point(this.feet.x - start.x, 0, this.feet.z - start.z), 1 / seconds);
        this.velocity = limited(made, length(this.velocity));
    }

    /** Slides along walls by no more than `most`, and steps up or down. It stays if there is no room. */
    #shift(by, most) {
        const { stepHeight } = this.movement;
        const clear = this.#clearOfWalls(along(this.feet, by, 1));
        if (!clear) return;
        const next = along(this.feet, limited(minus(clear, this.feet), most), 1);
        const floor = this.floorAt(next, stepHeight, this.isGrounded ? stepHeight : 0);
        if (floor) {
            if (floor.isSteep && floor.y > next.y + skin) return;
            const changesHeight = Math.abs(floor.y - next.y) > skin;
            next.y = floor.y;
            if (changesHeight && !this.#clearOfWalls(next)) return;
        }
        this.feet = next;
        if (!floor || floor.isSteep) this.#leaveFloor();
    }

    #fly(seconds) {
        const { gravity, stepHeight, radius } = this.movement;
        const rise = (this.climb - (gravity * seconds) / 2) * seconds;
        this.climb -= gravity * seconds;
        const next = raised(this.feet, rise);
        if (rise > 0) {
            if (this.#solid.intrusion(raised(this.feet, this.height), rise, radius - 10 * skin)) this.climb = 0;
            else this.feet = next;
            return;
        }

        const floor = this.floorAt(this.feet, stepHeight, -rise);
        if (floor) next.y = floor.y;
        // It rests on the edges of a crack that is too narrow for it.
        if (!this.#clearOfWalls(next)) return this.#land();
        this.feet = next;
        if (!floor) return;
        if (!floor.isSteep) return this.#land();

        const most = Math.min(slidingSpeed * seconds, radius / 2);
        this.climb = Math.max(this.climb, -2 * slidingSpeed);
        this.#shift(scaled(point(floor.up.x, 0, floor.up.z), most), most);
        if (length(minus(this.feet, next)) < skin) this.#land();
    }

    #land() {
        this.isGrounded = true;
        this.climb = 0;
        this.#jumpsLeft = this.movement.jumps;
    }

    /** Walking off an edge spends the first jump. */
    #leaveFloor() {
        if (this.isGrounded) --this.#jumpsLeft;
        this.isGrounded = false;
    }

    /** The place to which walls push the feet, or null if there is no room near by. */
    #clearOfWalls(feet) {
        const { radius, stepHeight } = this.movement;
        for (let pushes = 0; pushes < 6; ++pushes) {
            const away = this.#solid.intrusion(raised(feet, stepHeight), this.height - stepHeight, radius - skin);
            if (!away) return feet;
            if (length(away) < 1e-9) return null;
            feet = along(feet, away, radius / length(away) - 1);
        }
        return null;
    }
}

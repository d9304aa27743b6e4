// Seeded input for the player: a string of short whims, half of which head for places that it has seldom been to.

import { along, length, minus, point, raised, scaled } from "./geometry.js";
import { directionOf } from "./player.js";

const still = point(0, 0, 0);

/** Returns a function that gives numbers from 0 up to 1, by the Mulberry32 generator. */
export function seededRandom(seed) {
    return () => {
        seed = (seed + 0x6d2b79f5) | 0;
        let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
    };
}

export class Pilot {
    #player;
    #solid;
    #visits;
    #random;
    /** It has `seconds` left, a `stick` or a `goal`, and a number of `hops` a second. */
    #whim = { seconds: 0 };
    /** It has `seconds` left, and the degrees a second of `yaw` and `pitch`. */
    #gaze = { seconds: 0 };

    constructor(player, solid, visits, random) {
        this.#player = player;
        this.#solid = solid;
        this.#visits = visits;
        this.#random = random;
    }

    /** Drops the present whim, as after a respawn. */
    restart() {
        this.#whim = { seconds: 0 };
    }

    /** The input for one frame: a `stick` in the world's axes, whether to `jump`, and the degrees to `look` by. */
    next(seconds) {
        if (this.#whim.seconds <= 0) this.#whim = this.#newWhim();
        if (this.#gaze.seconds <= 0) this.#gaze = this.#newGaze();
        const [whim, gaze] = [this.#whim, this.#gaze];
        gaze.seconds -= seconds;
        // A player sees a jump through before thinking of something else.
        if (this.#player.isGrounded || !whim.goal) whim.seconds -= seconds;
        const { stick, jump } = whim.goal ? this.#headFor(whim) : whim;
        const look = { yaw: gaze.yaw * seconds, pitch: gaze.pitch * seconds };
        return { stick, jump: jump || this.#random() < whim.hops * seconds, look };
    }

    #between(low, high) {
        return low + (high - low) * this.#random();
    }

    #anyDirection() {
        return directionOf(this.#between(0, 2 * Math.PI));
    }

    #newGaze() {
        const kind = this.#random();
        if (kind < 0.4) return { seconds: this.#between(0.5, 4), yaw: 0, pitch: 0 };
        if (kind < 0.5) return { seconds: this.#between(0.1, 0.3), yaw: this.#between(-900, 900), pitch: 0 };
        return { seconds: this.#between(0.3, 1.5), yaw: this.#between(-240, 240), pitch: this.#between(-150, 150) };
    }

    #newWhim() {
        const kind = this.#random();
        const pace = this.#random() < 0.7 ? 1 : 0.5;
        const hops = this.#random() < 0.25 ? 3 : 0;
        const goal = kind < 0.55 && this.#freshPlace();
        if (goal) return { seconds: 3, goal, pace, hops: hops / 6 };

        const going = (way, seconds) => ({ seconds, stick: scaled(way, pace), hops });
        if (kind < 0.67) return going(this.#anyDirection(), this.#between(0.2, 2));
        if (kind < 0.77) return going(directionOf(this.#player.yaw + Math.PI), this.#between(0.2, 1.5));
        const toWall = kind < 0.88 && this.#wayToWall();
        // A slanting push slides along the wall, and ends in a corner.
        return toWall ? going(toWall, this.#between(1, 4)) : going(still, this.#between(0.2, 2));
    }

    #wayToWall() {
        const waist = raised(this.#player.feet, this.#player.height / 2);
        const ways = Array.from({ length: 4 }, () => this.#anyDirection());
        return ways.find((way) => this.#solid.firstHit(waist, along(waist, way, 4)));
    }

    /** The least stale of some floors round the player, of which those that it can see are preferred. */
    #freshPlace() {
        const { feet, height, movement } = this.#player;
        const reach = movement.jumps * movement.jumpHeight + movement.stepHeight;
        let best;
        for (let count = 0; count < 10; ++count) {
            const place = along(feet, this.#anyDirection(), this.#between(1, 1.5 * movement.speed));
            const floor = this.#player.floorAt(place, reach + this.#between(0, height), 10);
            if (!floor || floor.isSteep) continue;
            place.y = floor.y;
            const isBehindWall = this.#solid.firstHit(raised(feet, height), raised(place, height));
            const cost = (1 + this.#visits.staleness(place)) * (isBehindWall ? 50 : 1);
            if (!best || cost < best.cost) best = { place, cost };
        }
        if (best) this.#visits.noteTry(best.place);
        return best?.place;
    }

    /** Goes straight for the goal. It jumps at an edge or an obstacle, and again once it has begun to fall. */
    #headFor(whim) {
        const { feet, height, velocity, climb, isGrounded, movement } = this.#player;
        const { x, y: rise, z } = minus(whim.goal, feet);
        const distance = length(point(x, 0, z));
        if (distance < 0.3) {
            if (isGrounded) whim.seconds = 0;
            return { stick: still, jump: false };
        }
        const way = point(x / distance, 0, z / distance);
        const stick = scaled(way, isGrounded ? whim.pace : Math.min(1, (3 * distance) / movement.speed));
        if (!isGrounded) return { stick, jump: climb < 0 && this.#random() < 0.15 && (distance > 1 || rise > 0) };

        const isAtEdge = !this.#player.floorAt(along(feet, velocity, 0.04), height, height);
        const shin = raised(feet, 1.05 * movement.stepHeight);
        const isBlocked = this.#solid.firstHit(shin, along(shin, way, 3 * movement.radius)) !== null;
        return { stick, jump: isAtEdge || (isBlocked && this.#random() < 0.1) };
    }
}

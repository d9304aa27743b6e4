// Remembers where the player has stood, in patches of one square metre.

const storey = 2;
const keyOf = ({ x, y, z }) => `${Math.floor(x)} ${Math.floor(y / storey + 0.37)} ${Math.floor(z)}`;

export class Visits {
    /** The frames spent in each patch, and the last place and yaw that the player had there. */
    #patches = new Map();
    #tries = new Map();

    /** The square metres in which the player has stood. One floor above another counts again. */
    get area() {
        return this.#patches.size;
    }

    note({ feet, yaw }) {
        const key = keyOf(feet);
        this.#patches.set(key, { frames: (this.#patches.get(key)?.frames ?? 0) + 1, feet, yaw });
    }

    /** Notes that the player has set out for a place, so that one which it cannot reach loses its appeal. */
    noteTry(place) {
        this.#tries.set(keyOf(place), (this.#tries.get(keyOf(place)) ?? 0) + 1);
    }

    /** A number that grows as the player stands at a place or sets out for it. */
    staleness(place) {
        const key = keyOf(place);
        return (this.#patches.get(key)?.frames ?? 0) + 4 * (this.#tries.get(key) ?? 0);
    }

    /** The least visited of a few places where the player has stood, or undefined if it has never stood. */
    quietPlace(random) {
        const patches = [...this.#patches.values()];
        const few = Array.from({ length: 8 }, () => patches[Math.floor(random() * patches.length)]);
        return patches.length > 0 ? few.reduce((best, each) => (each.frames < best.frames ? each : best)) : undefined;
    }
}

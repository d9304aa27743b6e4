/** Counts the updates of an export, so that whatever was read from it can be read again. */
export class Revision {
    #number = 0;

    advance() {
        ++this.#number;
    }

    /**
     * Calls `read` now, and returns a function that gives its result, which is read again after each update. If the
     * newer export cannot give a result, the old one is kept.
     * @template T
     * @param {() => T} read
     */
    follow(read) {
        let [number, result] = [this.#number, read()];
        return () => {
            if (number === this.#number) return result;
            number = this.#number;
            try {
                result = read();
            } catch (error) {
                console.warn(`Railwright keeps the settings that it had. ${/** @type {Error} */ (error).message}`);
            }
            return result;
        };
    }
}

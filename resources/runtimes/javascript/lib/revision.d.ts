/** Counts the updates of an export, so that whatever was read from it can be read again. */
export class Revision {
    advance(): void;
    /**
     * Calls `read` now, and returns a function that gives its result, which is read again after each update. If the
     * newer export cannot give a result, the old one is kept.
     * @template T
     * @param {() => T} read
     */
    follow<T>(read: () => T): () => T;
    #private;
}

/**
 * Replaces some of an object's functions, and returns a function that puts back exactly what the object had. One that
 * the game has replaced in the meantime is left as it is.
 * @template {object} T
 * @param {T} object
 * @param {Partial<T>} hooks
 */
export function replaceHooks<T extends object>(object: T, hooks: Partial<T>): () => void;

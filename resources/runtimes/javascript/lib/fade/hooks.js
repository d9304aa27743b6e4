/**
 * Replaces some of an object's functions, and returns a function that puts back exactly what the object had. One that
 * the game has replaced in the meantime is left as it is.
 * @template {object} T
 * @param {T} object
 * @param {Partial<T>} hooks
 */
export function replaceHooks(object, hooks) {
    const before = Object.getOwnPropertyDescriptors(object);
    Object.assign(object, hooks);
    return () => {
        for (const [key, hook] of Object.entries(hooks)) {
            if (Reflect.get(object, key) !== hook) continue;
            if (key in before) Object.defineProperty(object, key, before[key]);
            else Reflect.deleteProperty(object, key);
        }
    };
}

/** Each body's class and traits, by name. @type {Record<string, BodyKind>} */
export const bodyKinds: Record<string, BodyKind>;
/** The features that a camera's `needs` may list. */
export const knownNeeds: string[];
import type { BodyKind } from "./bodies/mount.js";

/**
 * The integral from 0 of a rate that runs in straight lines between its keys, and is level beyond them.
 * @type {(keys: readonly RateKey[], seconds: number) => number}
 */
export const worldTimeAt: (keys: readonly RateKey[], seconds: number) => number;
import type { RateKey } from "./format.js";

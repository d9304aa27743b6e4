export function nearestPlace(track: Track, point: Vec3): Place;
import type { Track } from "./track.js";
import type { Vec3 } from "./format.js";
import type { Place } from "./track.js";

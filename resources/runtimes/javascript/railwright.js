// Plays a Railwright export. All arguments and results are in the space and units of the engine that the export was
// made for.

export { Export, load, parse } from "./lib/export.js";
export { LiveCamera } from "./lib/live.js";
export { LiveDirector } from "./lib/live-director.js";
export { Rail } from "./lib/rail.js";
export { Subject } from "./lib/subject.js";
export { Take } from "./lib/take.js";
export { TickSmoother } from "./lib/tick-smoother.js";

/** @typedef {import("./lib/format.js").Vec3} Vec3 */
/** @typedef {import("./lib/format.js").Quat} Quat */
/** @typedef {import("./lib/format.js").Frame} Frame */
/** @typedef {import("./lib/format.js").FocusedFrame} FocusedFrame */
/** @typedef {import("./lib/live-frame.js").LiveFrame} LiveFrame */
/** @typedef {import("./lib/format.js").FadedObject} FadedObject */
/** @typedef {import("./lib/format.js").Engine} Engine */
/** @typedef {import("./lib/format.js").TakeEvent} TakeEvent */
/** @typedef {import("./lib/format.js").TakeLine} TakeLine */
/** @typedef {import("./lib/format.js").Sound} Sound */
/** @typedef {import("./lib/subject.js").SubjectPlace} SubjectPlace */
/** @typedef {import("./lib/shots/shot-sizes.js").ShotSize} ShotSize */
/** @typedef {import("./lib/world.js").Actor} Actor */
/** @typedef {import("./lib/world.js").World} World */
/** @typedef {import("./lib/world.js").Contact} Contact */
/** @typedef {import("./lib/world.js").Occluder} Occluder */

// The shape of an export file, as far as a player reads it. Angles are in degrees, and times in seconds.

/** @typedef {{readonly x: number, readonly y: number, readonly z: number}} Vec3 */
/** @typedef {{readonly x: number, readonly y: number, readonly z: number, readonly w: number}} Quat */
/** @typedef {"gltf" | "godot" | "threejs" | "unity" | "babylon" | "unreal" | "blender"} Engine */

/**
 * All that a game needs to set its camera for one picture.
 * @typedef {object} Frame
 * @property {number} time
 * @property {Vec3} position
 * @property {Quat} rotation
 * @property {number} fovVertical Degrees.
 * @property {number} fovHorizontal Degrees.
 * @property {number} near
 * @property {number} far
 * @property {boolean} cut The first frame after a cut: never blend into it.
 * @property {boolean} jump Collision has just put the camera past an obstacle: never blend into it either.
 */

/** @typedef {{name: string, time: number}} TakeEvent */
/** @typedef {{time: number, position: Vec3, rotation?: Quat}} Probe */
/** @typedef {Probe & {seconds: number, subjectPosition: Vec3, subjectForward: Vec3}} StepProbe */

/**
 * @typedef {object} TakeData
 * @property {string} name
 * @property {number} duration
 * @property {boolean} loop
 * @property {TakeEvent[]} events In order of time.
 * @property {Frame[]} frames Frame i is at i / fps, from 0 to the first frame at or past the duration.
 * @property {Probe[]} probes
 */

/** @typedef {{time: number, value: number, slope: number}[]} Curve */
/** @typedef {{a: Vec3, b: Vec3, c: Vec3, d: Vec3}} Segment a + b t + c t^2 + d t^3, for t from 0 to 1. */
/** @typedef {{segment: number, start: number, perMetre: number, coefficients: number[]}} Piece */

/**
 * In the project's space, whatever the engine.
 * @typedef {object} Tables
 * @property {number} version
 * @property {number} length Metres.
 * @property {"distance" | "segment"} pace What `timing` counts.
 * @property {Segment[]} segments
 * @property {Piece[]} pieces Stretches over which a segment's parameter is a quintic of distance.
 * @property {{up: Vec3, yaw: number}[]} bearings One for each piece, and one for the end.
 * @property {number[]} buckets The piece at each of n + 1 even steps from 0 to `length`.
 * @property {{low: Vec3, high: Vec3}[]} boxes Box n + i holds segment i, and box i holds boxes 2i and 2i + 1.
 * @property {Curve} timing
 * @property {Curve} fov
 * @property {Curve} roll
 * @property {Curve} yaw
 * @property {Curve} pitch
 */

/**
 * @typedef {object} RailData
 * @property {string} name
 * @property {boolean} closed
 * @property {number} length
 * @property {number} duration
 * @property {Tables} tables
 * @property {Probe[]} probes
 */

/**
 * @typedef {object} Body
 * @property {"fixed" | "rail" | "follow" | "spring" | "dolly"} type
 * @property {string} rail
 * @property {Vec3} position
 * @property {number} yaw
 * @property {number} pitch
 * @property {number} distance
 * @property {number} height
 * @property {number} stiffness
 * @property {"exact" | "euler"} integrator
 * @property {number} lead
 */

/**
 * @typedef {object} Aim
 * @property {"subject" | "path" | "point" | "keys"} type
 * @property {"world" | "rail"} up
 * @property {Vec3} target
 * @property {number} bank
 * @property {number} screenX Like the next three, a share of the picture, from its top left corner.
 * @property {number} screenY
 * @property {number} deadWidth
 * @property {number} deadHeight
 * @property {number} damping
 * @property {number} lookAhead
 */

/**
 * @typedef {object} Lens
 * @property {number} fov
 * @property {"vertical" | "horizontal"} fovAxis The angle that is kept when the aspect changes.
 * @property {number} near
 * @property {number} far
 * @property {number} roll
 * @property {number} widestFov
 * @property {number} sizeDistance Above 0, it zooms to keep the subject the size that it is at this distance.
 */

/** @typedef {{mode: "off" | "snap" | "smooth" | "slide", radius: number, grace: number}} Collision */
/** @typedef {{preset: "none" | "steady" | "handheld" | "walking" | "rough", strength: number, seed: number}} Shake */

/**
 * @typedef {object} CameraData
 * @property {string} name
 * @property {number} aimHeight
 * @property {number} height The subject's.
 * @property {Body} body
 * @property {Aim} aim
 * @property {Collision} collision
 * @property {Lens} lens
 * @property {Shake} shake
 * @property {{name: string}[]} bakedOnly
 * @property {StepProbe[]} probes
 */

/** @typedef {{x: Vec3, y: Vec3, z: Vec3, unit: number, cameraTurn: Quat}} SpaceData */

/**
 * @typedef {object} ExportData
 * @property {string} format
 * @property {number} version
 * @property {Engine} engine
 * @property {SpaceData} space
 * @property {number} fps
 * @property {number} aspect
 * @property {RailData[]} rails
 * @property {CameraData[]} cameras
 * @property {TakeData[]} takes
 */

export {};

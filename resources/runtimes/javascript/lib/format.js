// The types of the parts of an export file that this runtime reads. Angles are in degrees, and times in seconds.

/** @typedef {{readonly x: number, readonly y: number, readonly z: number}} Vec3 */
/** @typedef {{readonly x: number, readonly y: number, readonly z: number, readonly w: number}} Quat */
/** @typedef {import("./settings.js").Engine} Engine */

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
 * @property {boolean} cut Whether this is the first frame after a cut. Never interpolate into such a frame.
 * @property {boolean} jump Whether collision has just moved the camera past an obstacle. Never interpolate into such
 * a frame.
 * @property {number} [focusDistance] Where the picture is sharp.
 * @property {number} [fStop] At 0 there is no depth of field.
 * @property {number} [black] How far the picture has faded to black, from 0 to 1.
 * @property {number} [timeScale] How fast the world runs, which may be 0.
 * @property {number} [fadeDistance] Surfaces nearer than this dissolve.
 * @property {FadedObject[]} [faded] The objects that have faded because they hide the subject, and the subject
 * if it is too near.
 */

/**
 * A frame as the runtime returns it, which always has its focus, `black` and `timeScale`. A frame that a game makes may
 * leave those out.
 * @typedef {Frame & {focusDistance: number, fStop: number, black: number, timeScale: number}} FocusedFrame
 */

/**
 * @typedef {object} FadedObject
 * @property {string} object The name of a level's object or of a subject.
 * @property {number} opacity
 * @property {number} [id] The world's own number for a live occluder, if the world gave one.
 */

/** @typedef {{name: string, time: number}} TakeEvent */
/** @typedef {{time: number, position: Vec3, rotation?: Quat, guard?: boolean}} Probe */
/** @typedef {Probe & {seconds: number, subjectPosition: Vec3, subjectForward: Vec3}} StepProbe */
/** @typedef {{camera: string, start: number, duration: number, blend: number}} Shot */
/** @typedef {{subject: string, text: string, time: number, duration: number}} TakeLine A line of dialogue. */
/** @typedef {{time: number, rate: number}} RateKey How fast the world runs at a second of a take. */

/**
 * @typedef {object} Sound
 * @property {string} path
 * @property {number} time The second of the take at which the sound begins.
 * @property {number} gain
 * @property {number} start The second of the file at which to begin.
 * @property {number} duration At 0, the sound plays to the file's end.
 * @property {number} fadeIn The seconds from silence, in a straight line.
 * @property {number} fadeOut The seconds to silence, in a straight line.
 */

/**
 * The line of a shot at one moment.
 * @typedef {object} LineSample
 * @property {Vec3} position The subject's feet.
 * @property {Vec3} toward The partner's feet, or else a point that the subject faces.
 */

/**
 * The part of a sequence's take from one cut to the next, with what is needed to fit it to another place.
 * @typedef {object} Stretch
 * @property {number} start The time of its first frame.
 * @property {number} end The time of its last frame.
 * @property {string} subject Whom it shows, or empty for nobody.
 * @property {number} eyeHeight The subject's. The camera is mirrored, swung and drawn in about the point this high.
 * @property {string} partner Who is at the other end of the line, or empty if the subject is alone.
 * @property {number} partnerHeight
 * @property {"not" | "beside" | "inFront"} partnerShown How the picture has the partner.
 * @property {LineSample[]} samples Evenly spread from the start to the end, and never empty.
 */

/** @typedef {{scale: number, values: string}} PackedValues A number for each frame, as packed-frames.js reads it. */

/**
 * @typedef {object} TakeData
 * @property {string} name
 * @property {number} duration
 * @property {boolean} loop
 * @property {TakeEvent[]} events In order of time.
 * @property {Shot[]} [shots]
 * @property {(Pick<Sound, "path" | "time" | "gain"> & Partial<Sound>)[]} [audio]
 * @property {TakeLine[]} [lines] In order of time. They may overlap.
 * @property {RateKey[]} [timeScale] In order of time.
 * @property {boolean} [ownsCast] Whether `cast` takes the place of the export's subjects.
 * @property {SubjectData[]} [cast]
 * @property {{position: Vec3, forward: Vec3}} [anchor] The place that a director can put somewhere else.
 * @property {Stretch[]} [stretches] In order of time. Only a sequence has any.
 * @property {Frame[]} frames Frame i is at i / fps, from 0 to the first frame at or past the duration. A compact
 * take lists none, and has `channels` and `faded` in their place.
 * @property {(PackedValues & {name: string})[]} [channels]
 * @property {(PackedValues & {object: string, first: number})[]} [faded] An object's opacity from frame `first` on.
 * @property {Probe[]} probes
 */

/** @typedef {{time: number, value: number, slope: number}[]} Curve */
/** @typedef {{a: Vec3, b: Vec3, c: Vec3, d: Vec3}} Segment a + b t + c t^2 + d t^3, for t from 0 to 1. */
/** @typedef {{segment: number, start: number, perMetre: number, coefficients: number[]}} Piece */

/**
 * The tables that play a rail. They are in the project's space, whatever the engine.
 * @typedef {object} Tables
 * @property {number} version
 * @property {number} length Metres.
 * @property {"distance" | "segment"} pace What `timing` counts.
 * @property {Segment[]} segments
 * @property {Piece[]} pieces Parts of segments, over each of which the parameter is a quintic polynomial of distance.
 * @property {{up: Vec3, yaw: number}[]} bearings One for each piece, and one for the end.
 * @property {number[]} buckets The piece's index at each of n + 1 even steps from 0 to `length`.
 * @property {{low: Vec3, high: Vec3}[]} boxes Box n + i holds segment i, and box i holds boxes 2i and 2i + 1.
 * @property {Curve} timing
 * @property {Curve} fov
 * @property {Curve} roll
 * @property {Curve} yaw
 * @property {Curve} pitch
 * @property {CornerTurn[]} [turns] In order of time.
 */

/**
 * A span of a rail's time round a corner, in which whatever rides the rail faces along these directions.
 * @typedef {object} CornerTurn
 * @property {number} start
 * @property {number} end
 * @property {Vec3[]} directions Two or more, at even times from `start` to `end`.
 * @property {Vec3[]} ups What takes the place of the rail's own up vector, at the same times.
 * @property {Vec3[]} headings The level direction in which a walker faces, at the same times.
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

/** @typedef {import("./settings.js").Body} Body */
/** @typedef {import("./settings.js").Aim} Aim */
/** @typedef {import("./settings.js").Lens} Lens */
/** @typedef {import("./settings.js").Shake} Shake */

/**
 * One entry of an aim track. From `time`, the camera turns to look at the target.
 * @typedef {object} AimTarget
 * @property {number} time
 * @property {number} blend
 * @property {"path" | "point" | "ownSubject"} type
 * @property {string} subject Empty unless the target is a subject.
 * @property {Vec3} target
 * @property {boolean} [focusOnly] Whether the camera pulls its focus to the target, and does not turn.
 */

/** @typedef {Record<"fov" | "roll" | "yaw" | "pitch" | "screenX" | "screenY" | "focus", Curve>} CameraCurves */

/** @typedef {{setting: string, input: string, curve: Curve, damping: number}} BindingData In metres and degrees. */

/**
 * What a camera has besides its settings. An export may be older than any of the optional members.
 * @typedef {object} CameraParts
 * @property {string} name
 * @property {string} subject
 * @property {number} aimHeight
 * @property {number} height The subject's height.
 * @property {{pairing?: Curve}} body
 * @property {{group?: {name: string}[], targets?: AimTarget[]}} aim
 * @property {CameraCurves} [curves]
 * @property {boolean} [remembers] Whether each frame depends on earlier ones.
 * @property {BindingData[]} [bindings]
 * @property {{name: string}[]} [needs] What a runtime must have to play the camera live.
 * @property {StepProbe[]} probes
 */
/** @typedef {import("./settings.js").SettingsData & CameraParts} CameraData */

/** @typedef {{rail: string, position: Vec3, forward: Vec3}} Move A rail to walk, or else a mark to stand on. */

/**
 * @typedef {object} MoveStart
 * @property {number} time
 * @property {number} [turnSeconds] How long the subject takes to turn to the way that the move faces.
 * @property {number} [turnDegrees] How far to the left of that way the turn begins.
 */

/**
 * @typedef {object} Clip
 * @property {string} name
 * @property {number} time
 * @property {number} duration
 * @property {number} blend
 * @property {boolean} loop
 * @property {number} [speed]
 * @property {number} [start] The second of the clip at which to begin.
 */

/**
 * @typedef {object} Casting
 * @property {string} name
 * @property {number} height
 * @property {number} aimHeight
 * @property {number} [eyeDrop] From the crown down to the eyes, as a share of the height.
 * @property {number} [headRadius] As a share of the height.
 * @property {string} [aimBone] The bone that cameras look at, if any.
 * @property {string} facing
 * @property {string} node If not empty, the subject goes with this node of a level, and its moves do not place it.
 * @property {boolean} grounded Whether the game should put the subject's feet on the floor under its rail.
 * @property {boolean} [followsSlope] Whether the game should tilt the subject with the slope that it is on.
 * @property {{path: string, scale: number, yaw: number}} model
 * @property {{idle: string, walk: string, run: string, walkSpeed: number, runSpeed: number}} gaits
 * @property {(Move & MoveStart)[]} moves
 * @property {Clip[]} clips
 */
/** @typedef {Casting & Move} SubjectData */

/** @typedef {"inOut" | "linear" | "in" | "out"} BlendCurve */
/** @typedef {"direct" | "around" | "clear" | "auto"} BlendRoute */
/** @typedef {{from: string, to: string, blend: number, curve: BlendCurve, route: BlendRoute}} Transition */

/**
 * @typedef {object} ZoneData
 * @property {string} name
 * @property {string} camera
 * @property {Vec3[]} corners The outline of its bottom.
 * @property {number} height
 * @property {number} margin
 * @property {number} priority
 * @property {string} state
 */

/**
 * @typedef {object} DirectorData
 * @property {string} name
 * @property {string} subject
 * @property {number} aimHeight
 * @property {string} camera
 * @property {number} blend
 * @property {ZoneData[]} zones
 * @property {Transition[]} transitions
 */

/** @typedef {"solid" | "visual" | "scenery" | "invisible" | "ignored"} Role */
/** @typedef {{level: string, name: string, role: Role}} RoleRule A `*` in the name matches any text. */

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
 * @property {SubjectData[]} [subjects]
 * @property {DirectorData[]} [directors]
 * @property {RoleRule[]} [roles]
 */

export {};

export type Vec3 = {
    readonly x: number;
    readonly y: number;
    readonly z: number;
};
export type Quat = {
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly w: number;
};
export type Engine = import("./settings.js").Engine;
/**
 * All that a game needs to set its camera for one picture.
 */
export type Frame = {
    time: number;
    position: Vec3;
    rotation: Quat;
    /**
     * Degrees.
     */
    fovVertical: number;
    /**
     * Degrees.
     */
    fovHorizontal: number;
    near: number;
    far: number;
    /**
     * Whether this is the first frame after a cut. Never interpolate into such a frame.
     */
    cut: boolean;
    /**
     * Whether collision has just moved the camera past an obstacle. Never interpolate into such
     * a frame.
     */
    jump: boolean;
    /**
     * Where the picture is sharp.
     */
    focusDistance?: number | undefined;
    /**
     * At 0 there is no depth of field.
     */
    fStop?: number | undefined;
    /**
     * How far the picture has faded to black, from 0 to 1.
     */
    black?: number | undefined;
    /**
     * How fast the world runs, which may be 0.
     */
    timeScale?: number | undefined;
    /**
     * Surfaces nearer than this dissolve.
     */
    fadeDistance?: number | undefined;
    /**
     * The objects that have faded because they hide the subject, and the subject
     * if it is too near.
     */
    faded?: FadedObject[] | undefined;
};
/**
 * A frame as the runtime returns it, which always has its focus, `black` and `timeScale`. A frame that a game makes may
 * leave those out.
 */
export type FocusedFrame = Frame & {
    focusDistance: number;
    fStop: number;
    black: number;
    timeScale: number;
};
export type FadedObject = {
    /**
     * The name of a level's object or of a subject.
     */
    object: string;
    opacity: number;
    /**
     * The world's own number for a live occluder, if the world gave one.
     */
    id?: number | undefined;
};
export type TakeEvent = {
    name: string;
    time: number;
};
export type Probe = {
    time: number;
    position: Vec3;
    rotation?: Quat;
    guard?: boolean;
};
export type StepProbe = Probe & {
    seconds: number;
    subjectPosition: Vec3;
    subjectForward: Vec3;
};
export type Shot = {
    camera: string;
    start: number;
    duration: number;
    blend: number;
};
/**
 * A line of dialogue.
 */
export type TakeLine = {
    subject: string;
    text: string;
    time: number;
    duration: number;
};
/**
 * How fast the world runs at a second of a take.
 */
export type RateKey = {
    time: number;
    rate: number;
};
export type Sound = {
    path: string;
    /**
     * The second of the take at which the sound begins.
     */
    time: number;
    gain: number;
    /**
     * The second of the file at which to begin.
     */
    start: number;
    /**
     * At 0, the sound plays to the file's end.
     */
    duration: number;
    /**
     * The seconds from silence, in a straight line.
     */
    fadeIn: number;
    /**
     * The seconds to silence, in a straight line.
     */
    fadeOut: number;
};
/**
 * The line of a shot at one moment.
 */
export type LineSample = {
    /**
     * The subject's feet.
     */
    position: Vec3;
    /**
     * The partner's feet, or else a point that the subject faces.
     */
    toward: Vec3;
};
/**
 * The part of a sequence's take from one cut to the next, with what is needed to fit it to another place.
 */
export type Stretch = {
    /**
     * The time of its first frame.
     */
    start: number;
    /**
     * The time of its last frame.
     */
    end: number;
    /**
     * Whom it shows, or empty for nobody.
     */
    subject: string;
    /**
     * The subject's. The camera is mirrored, swung and drawn in about the point this high.
     */
    eyeHeight: number;
    /**
     * Who is at the other end of the line, or empty if the subject is alone.
     */
    partner: string;
    partnerHeight: number;
    /**
     * How the picture has the partner.
     */
    partnerShown: "not" | "beside" | "inFront";
    /**
     * Evenly spread from the start to the end, and never empty.
     */
    samples: LineSample[];
};
/**
 * A number for each frame, as packed-frames.js reads it.
 */
export type PackedValues = {
    scale: number;
    values: string;
};
export type TakeData = {
    name: string;
    duration: number;
    loop: boolean;
    /**
     * In order of time.
     */
    events: TakeEvent[];
    shots?: Shot[] | undefined;
    audio?: (Pick<Sound, "path" | "time" | "gain"> & Partial<Sound>)[] | undefined;
    /**
     * In order of time. They may overlap.
     */
    lines?: TakeLine[] | undefined;
    /**
     * In order of time.
     */
    timeScale?: RateKey[] | undefined;
    /**
     * Whether `cast` takes the place of the export's subjects.
     */
    ownsCast?: boolean | undefined;
    cast?: SubjectData[] | undefined;
    /**
     * The place that a director can put somewhere else.
     */
    anchor?: {
        position: Vec3;
        forward: Vec3;
    } | undefined;
    /**
     * In order of time. Only a sequence has any.
     */
    stretches?: Stretch[] | undefined;
    /**
     * Frame i is at i / fps, from 0 to the first frame at or past the duration. A compact
     * take lists none, and has `channels` and `faded` in their place.
     */
    frames: Frame[];
    channels?: (PackedValues & {
        name: string;
    })[] | undefined;
    /**
     * An object's opacity from frame `first` on.
     */
    faded?: (PackedValues & {
        object: string;
        first: number;
    })[] | undefined;
    probes: Probe[];
};
export type Curve = {
    time: number;
    value: number;
    slope: number;
}[];
/**
 * a + b t + c t^2 + d t^3, for t from 0 to 1.
 */
export type Segment = {
    a: Vec3;
    b: Vec3;
    c: Vec3;
    d: Vec3;
};
export type Piece = {
    segment: number;
    start: number;
    perMetre: number;
    coefficients: number[];
};
/**
 * The tables that play a rail. They are in the project's space, whatever the engine.
 */
export type Tables = {
    version: number;
    /**
     * Metres.
     */
    length: number;
    /**
     * What `timing` counts.
     */
    pace: "distance" | "segment";
    segments: Segment[];
    /**
     * Parts of segments, over each of which the parameter is a quintic polynomial of distance.
     */
    pieces: Piece[];
    /**
     * One for each piece, and one for the end.
     */
    bearings: {
        up: Vec3;
        yaw: number;
    }[];
    /**
     * The piece's index at each of n + 1 even steps from 0 to `length`.
     */
    buckets: number[];
    /**
     * Box n + i holds segment i, and box i holds boxes 2i and 2i + 1.
     */
    boxes: {
        low: Vec3;
        high: Vec3;
    }[];
    timing: Curve;
    fov: Curve;
    roll: Curve;
    yaw: Curve;
    pitch: Curve;
    /**
     * In order of time.
     */
    turns?: CornerTurn[] | undefined;
};
/**
 * A span of a rail's time round a corner, in which whatever rides the rail faces along these directions.
 */
export type CornerTurn = {
    start: number;
    end: number;
    /**
     * Two or more, at even times from `start` to `end`.
     */
    directions: Vec3[];
    /**
     * What takes the place of the rail's own up vector, at the same times.
     */
    ups: Vec3[];
    /**
     * The level direction in which a walker faces, at the same times.
     */
    headings: Vec3[];
};
export type RailData = {
    name: string;
    closed: boolean;
    length: number;
    duration: number;
    tables: Tables;
    probes: Probe[];
};
export type Body = import("./settings.js").Body;
export type Aim = import("./settings.js").Aim;
export type Lens = import("./settings.js").Lens;
export type Shake = import("./settings.js").Shake;
/**
 * One entry of an aim track. From `time`, the camera turns to look at the target.
 */
export type AimTarget = {
    time: number;
    blend: number;
    type: "path" | "point" | "ownSubject";
    /**
     * Empty unless the target is a subject.
     */
    subject: string;
    target: Vec3;
    /**
     * Whether the camera pulls its focus to the target, and does not turn.
     */
    focusOnly?: boolean | undefined;
};
export type CameraCurves = Record<"fov" | "roll" | "yaw" | "pitch" | "screenX" | "screenY" | "focus", Curve>;
/**
 * In metres and degrees.
 */
export type BindingData = {
    setting: string;
    input: string;
    curve: Curve;
    damping: number;
};
/**
 * What a camera has besides its settings. An export may be older than any of the optional members.
 */
export type CameraParts = {
    name: string;
    subject: string;
    aimHeight: number;
    /**
     * The subject's height.
     */
    height: number;
    body: {
        pairing?: Curve;
    };
    aim: {
        group?: {
            name: string;
        }[];
        targets?: AimTarget[];
    };
    curves?: CameraCurves | undefined;
    /**
     * Whether each frame depends on earlier ones.
     */
    remembers?: boolean | undefined;
    bindings?: BindingData[] | undefined;
    /**
     * What a runtime must have to play the camera live.
     */
    needs?: {
        name: string;
    }[] | undefined;
    probes: StepProbe[];
};
export type CameraData = import("./settings.js").SettingsData & CameraParts;
/**
 * A rail to walk, or else a mark to stand on.
 */
export type Move = {
    rail: string;
    position: Vec3;
    forward: Vec3;
};
export type MoveStart = {
    time: number;
    /**
     * How long the subject takes to turn to the way that the move faces.
     */
    turnSeconds?: number | undefined;
    /**
     * How far to the left of that way the turn begins.
     */
    turnDegrees?: number | undefined;
};
export type Clip = {
    name: string;
    time: number;
    duration: number;
    blend: number;
    loop: boolean;
    speed?: number | undefined;
    /**
     * The second of the clip at which to begin.
     */
    start?: number | undefined;
};
export type Casting = {
    name: string;
    height: number;
    aimHeight: number;
    /**
     * From the crown down to the eyes, as a share of the height.
     */
    eyeDrop?: number | undefined;
    /**
     * As a share of the height.
     */
    headRadius?: number | undefined;
    /**
     * The bone that cameras look at, if any.
     */
    aimBone?: string | undefined;
    facing: string;
    /**
     * If not empty, the subject goes with this node of a level, and its moves do not place it.
     */
    node: string;
    /**
     * Whether the game should put the subject's feet on the floor under its rail.
     */
    grounded: boolean;
    /**
     * Whether the game should tilt the subject with the slope that it is on.
     */
    followsSlope?: boolean | undefined;
    model: {
        path: string;
        scale: number;
        yaw: number;
    };
    gaits: {
        idle: string;
        walk: string;
        run: string;
        walkSpeed: number;
        runSpeed: number;
    };
    moves: (Move & MoveStart)[];
    clips: Clip[];
};
export type SubjectData = Casting & Move;
export type BlendCurve = "inOut" | "linear" | "in" | "out";
export type BlendRoute = "direct" | "around" | "clear" | "auto";
export type Transition = {
    from: string;
    to: string;
    blend: number;
    curve: BlendCurve;
    route: BlendRoute;
};
export type ZoneData = {
    name: string;
    camera: string;
    /**
     * The outline of its bottom.
     */
    corners: Vec3[];
    height: number;
    margin: number;
    priority: number;
    state: string;
};
export type DirectorData = {
    name: string;
    subject: string;
    aimHeight: number;
    camera: string;
    blend: number;
    zones: ZoneData[];
    transitions: Transition[];
};
export type Role = "solid" | "visual" | "scenery" | "invisible" | "ignored";
/**
 * A `*` in the name matches any text.
 */
export type RoleRule = {
    level: string;
    name: string;
    role: Role;
};
export type SpaceData = {
    x: Vec3;
    y: Vec3;
    z: Vec3;
    unit: number;
    cameraTurn: Quat;
};
export type ExportData = {
    format: string;
    version: number;
    engine: Engine;
    space: SpaceData;
    fps: number;
    aspect: number;
    rails: RailData[];
    cameras: CameraData[];
    takes: TakeData[];
    subjects?: SubjectData[] | undefined;
    directors?: DirectorData[] | undefined;
    roles?: RoleRule[] | undefined;
};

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
export type Engine = "gltf" | "godot" | "threejs" | "unity" | "babylon" | "unreal" | "blender";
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
     * The first frame after a cut: never blend into it.
     */
    cut: boolean;
    /**
     * Collision has just put the camera past an obstacle: never blend into it either.
     */
    jump: boolean;
};
export type TakeEvent = {
    name: string;
    time: number;
};
export type Probe = {
    time: number;
    position: Vec3;
    rotation?: Quat;
};
export type StepProbe = Probe & {
    seconds: number;
    subjectPosition: Vec3;
    subjectForward: Vec3;
};
export type TakeData = {
    name: string;
    duration: number;
    loop: boolean;
    /**
     * In order of time.
     */
    events: TakeEvent[];
    /**
     * Frame i is at i / fps, from 0 to the first frame at or past the duration.
     */
    frames: Frame[];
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
 * In the project's space, whatever the engine.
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
     * Stretches over which a segment's parameter is a quintic of distance.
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
     * The piece at each of n + 1 even steps from 0 to `length`.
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
};
export type RailData = {
    name: string;
    closed: boolean;
    length: number;
    duration: number;
    tables: Tables;
    probes: Probe[];
};
export type Body = {
    type: "fixed" | "rail" | "follow" | "spring" | "dolly";
    rail: string;
    position: Vec3;
    yaw: number;
    pitch: number;
    distance: number;
    height: number;
    stiffness: number;
    integrator: "exact" | "euler";
    lead: number;
};
export type Aim = {
    type: "subject" | "path" | "point" | "keys";
    up: "world" | "rail";
    target: Vec3;
    bank: number;
    /**
     * Like the next three, a share of the picture, from its top left corner.
     */
    screenX: number;
    screenY: number;
    deadWidth: number;
    deadHeight: number;
    damping: number;
    lookAhead: number;
};
export type Lens = {
    fov: number;
    /**
     * The angle that is kept when the aspect changes.
     */
    fovAxis: "vertical" | "horizontal";
    near: number;
    far: number;
    roll: number;
    widestFov: number;
    /**
     * Above 0, it zooms to keep the subject the size that it is at this distance.
     */
    sizeDistance: number;
};
export type Collision = {
    mode: "off" | "snap" | "smooth" | "slide";
    radius: number;
    grace: number;
};
export type Shake = {
    preset: "none" | "steady" | "handheld" | "walking" | "rough";
    strength: number;
    seed: number;
};
export type CameraData = {
    name: string;
    aimHeight: number;
    /**
     * The subject's.
     */
    height: number;
    body: Body;
    aim: Aim;
    collision: Collision;
    lens: Lens;
    shake: Shake;
    bakedOnly: {
        name: string;
    }[];
    probes: StepProbe[];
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
};

// One fixed view of each shared level. The angles are in degrees, as in a project.
export const views = [
    { file: "dungeon.obj", position: [40, 12, 0], yaw: 80, pitch: -3 },
    { file: "zdm2.glb", position: [30, 45, 40], yaw: 30, pitch: -42 },
    { file: "truck_town/town_model.gltf", position: [70, 25, 60], yaw: 45, pitch: -15 },
    { file: "living_room.glb", position: [1, 1.5, 2], yaw: 70, pitch: -8 },
    { file: "tokyo.glb", scale: 0.05, position: [19, 2, 24], yaw: 42, pitch: -8 },
    { file: "trees.glb", position: [1.5, 1.8, 3.5], yaw: 28, pitch: -10 },
];

export const size = { width: 960, height: 540 };
export const lens = { fov: 55, near: 0.1, far: 3000 };

/** The project's lighting, which both programs are given. */
export const lighting = {
    sunYaw: -130,
    sunHeight: 50,
    sunColour: "#fff4e2",
    sunStrength: 3,
    sky: "#5f93d8",
    horizon: "#cbdcee",
    ground: "#86817a",
};

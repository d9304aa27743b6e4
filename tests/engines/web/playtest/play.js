// Plays a project's director through the JavaScript runtime, as a game would, with a seeded player and a judge.

import { dirname, join } from "node:path";
import { worldOf } from "../../../../resources/runtimes/javascript/railwright-three.js";
import { parse } from "../../../../resources/runtimes/javascript/railwright.js";
import { readJson } from "../support.js";
import { cli } from "./cli.js";
import { point } from "./geometry.js";
import { Judge } from "./judge.js";
import { loadLevel } from "./level.js";
import { Pilot, seededRandom } from "./pilot.js";
import { directionOf, Player, yawOf } from "./player.js";
import { Visits } from "./visits.js";

const fps = 60;

/** A player who has lived this many seconds respawns, so that no pit keeps it for the rest of the game. */
const longestLife = 120;

/** Returns a function that tells the judge about the cameras on screen, given each frame's live camera. */
function watchCameras({ cameras }, { subject, blend, transitions }) {
    const namesOf = (isWanted) => new Set(cameras.filter(isWanted).map(({ name }) => name));
    const showing = namesOf((each) => each.subject === subject || each.aim.group.some(({ name }) => name === subject));
    const inHead = namesOf(({ body }) => ["follow", "spring", "orbit"].includes(body.type) && body.distance < 0.3);
    // A director does not say when a blend ends, so each is taken to be as long as its longest.
    const longestBlend = Math.max(blend, ...transitions.map((each) => each.blend));
    let [absentUntil, inHeadUntil] = [-1, -1];
    return (camera, { cut }, time) => {
        if (cut) absentUntil = inHeadUntil = -1;
        if (!showing.has(camera)) absentUntil = time + longestBlend;
        if (inHead.has(camera)) inHeadUntil = time + longestBlend;
        return { camera, showsPlayer: time > absentUntil, isFirstPerson: time <= inHeadUntil };
    };
}

/** Where a subject starts, as `feet` and `yaw`. */
function startOf(shots, name) {
    const { position, forward } = shots.subject(name).placeAt(0);
    return { feet: point(position.x, position.y, position.z), yaw: yawOf(forward) };
}

/**
 * Returns the `errors` of a game, the `area` in square metres on which the player stood, and its `deaths`.
 * @param {string} path The project's file.
 */
export async function play(path, directorName, { seconds = 3600, seed = 1 } = {}) {
    const project = readJson(path);
    const level = await loadLevel(project, dirname(path));
    const shots = parse(cli("export", path, "--no-check", "--engine", "threejs").stdout);
    const director = shots.director(directorName);
    director.world = worldOf(level.scene);

    const named = (list, wanted) => list.find(({ name }) => name === wanted);
    const onScreen = watchCameras(shots.data, named(shots.data.directors, directorName));
    const { name, height, aimHeight } = named(shots.data.subjects, director.subject);
    const start = startOf(shots, name);
    const random = seededRandom(seed);
    const visits = new Visits();
    const libraries = (project.libraries ?? []).map((library) => readJson(join(dirname(path), library.path)));
    const subjects = [project, ...libraries].flatMap((each) => each.subjects ?? []);
    const player = new Player(level.solid, named(subjects, name));
    const pilot = new Pilot(player, level.solid, visits, random);
    const judge = new Judge(level, project.check);
    player.place(start.feet, start.yaw);

    let [born, deaths] = [0, 0];
    // The game goes into extra time to learn whether its last fall lands.
    const isOver = (time) => time >= seconds && (player.isGrounded || player.isLost || time > seconds + 10);
    for (let count = 0; !isOver(count / fps); ++count) {
        const time = count / fps;
        if (player.isLost || (player.isGrounded && time - born > longestLife)) {
            const { feet, yaw } = visits.quietPlace(random) ?? start;
            deaths += player.isLost ? 1 : 0;
            born = time;
            player.place(feet, yaw);
            for (const each of [pilot, judge]) each.restart();
            director.reset();
        }

        const input = pilot.next(1 / fps);
        player.step(input, 1 / fps);
        director.look(input.look.yaw, input.look.pitch);
        const frame = director.step(player.feet, directionOf(player.yaw), 1 / fps);
        const figure = { name, feet: player.feet, height, aimHeight };
        judge.see({ time, seconds: 1 / fps, frame, figure, ...onScreen(director.live, frame, time) });
        if (player.isGrounded) {
            judge.confirm();
            visits.note(player);
        }
    }
    if (player.isLost) judge.restart();
    if (visits.area === 0) throw new Error(`"${name}" has no floor under its start.`);
    return { errors: judge.errors, area: visits.area, deaths };
}

/** One line with a game's figures, and its number of errors for each rule and camera. */
export function summaryOf({ errors, area, deaths }) {
    const counts = new Map();
    for (const kind of errors.map(({ rule, camera }) => `${rule} by "${camera}"`))
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const kinds = [...counts].map(([kind, count]) => `; ${count} ${kind}`).join("");
    return `${area} m² visited, ${deaths} deaths, ${errors.length} errors${kinds}`;
}

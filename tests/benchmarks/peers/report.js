// Prints the results in a folder as the tables of docs/performance.md: ratios, errors, and whether each goal is met.

import { readFileSync } from "node:fs";
import { join } from "node:path";

// Google Benchmark writes NaN for the spread of a counter that is always 0.
const read = (name) => JSON.parse(readFileSync(join(process.argv[2], name), "utf8").replaceAll("NaN", "null"));
const physicsEngines = ["GodotPhysics3D", "Jolt Physics"];
const rounds = [1, 2, 3].map((round) => [
    ...read(`railwright-${round}.json`)
        .benchmarks.filter((run) => run.run_type === "iteration")
        .map((run) => ({ ...run, time: run.real_time })),
    ...read(`web-${round}.json`),
    ...read(`godot-${round}.json`),
    ...physicsEngines.flatMap((engine) => read(`${engine}-${round}.json`)),
]);

/** The fastest run of that name. */
function best(name, runs = rounds.flat()) {
    const found = runs.filter((run) => run.name.replace(/\/(iterations|repeats):\d+/g, "") === name);
    if (found.length === 0) throw new Error(`Nothing was measured as ${name}.`);
    return found.reduce((a, b) => (b.time < a.time ? b : a));
}

const figure = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(2))).toLocaleString("en");
function scaled(value, units) {
    const step = Math.max(0, Math.min(Math.floor(Math.log10(value) / 3), units.length - 1));
    return `${figure(value / 1000 ** step)} ${units[step]}`;
}
const time = (nanoseconds) => scaled(nanoseconds, ["ns", "µs", "ms", "s"]);
const length = (metres) => scaled(metres * 1e9, ["nm", "µm", "mm", "m"]);
const megabytes = (value) => `${figure(Math.max(value, 0.1))} MB`;
const times = (value) => `${figure(value)}×`;
const timeOf = (name, runs) => best(name, runs).time;
const sizes = [20, 200, 10000];

function table(head, rows) {
    for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
    console.log();
}

/** A row for values that must each be at least, or at most, their bound. */
const goal = (meets) => (work, wanted, values, bounds, show) => [
    work,
    wanted,
    values.map(show).join(" / "),
    values.every((value, index) => meets(value, bounds[index] ?? bounds[0])) ? "yes" : "**no**",
];
const atLeast = goal((value, bound) => value >= bound);
const atMost = goal((value, bound) => value <= bound);

/** A row for ratios that are measured in every round. A goal is met only if every round meets it. */
function overRounds(work, wanted, bounds, ratiosIn) {
    const ranges = rounds
        .map(ratiosIn)
        .reduce((all, ratios) => ratios.map((ratio, at) => [...(all[at] ?? []), ratio]), []);
    // Rounding down keeps a ratio that just misses its goal from looking as if it met it.
    const roundedDown = (ratio) => figure(ratio < 10 ? Math.floor(10 * ratio) / 10 : Math.floor(ratio));
    const show = (ratios) => `${[...new Set([Math.min(...ratios), Math.max(...ratios)].map(roundedDown))].join("–")}×`;
    return goal((ratios, bound) => Math.min(...ratios) >= bound)(work, wanted, ranges, bounds, show);
}

/** For each size, how many times as fast as the fastest of the peers, in whichever order does us least credit. */
const lead = (name, peers) => (runs) =>
    sizes.map((size) =>
        Math.min(
            ...["random", "inOrder"].flatMap((order) =>
                peers.map(
                    (peer) => timeOf(`${peer}/${order}/${size}`, runs) / timeOf(`${name}/${order}/${size}`, runs),
                ),
            ),
        ),
    );
const chaseLead = (peer) => (runs) =>
    ["snap", "smooth"].map((mode) => timeOf(`chase/${peer}`, runs) / timeOf(`chase/${mode}`, runs));
const each = (name, key = "time") => sizes.map((size) => best(`${name}/${size}`)[key]);
const steps = ["path", "subject"].map((aim) => timeOf(`railStep/${aim}`) / timeOf("position/inOrder/200"));
const frames = [60000, 1000000].map((n) => timeOf(`viewportFrame/withRail/${n}`) / timeOf(`viewportFrame/level/${n}`));
const byDistance = ["three", "threeFine", "interpolator", "godot"];
const checks = ["clipping", "colliding"].map((kind) => timeOf(`checkAMinute/${kind}`));
const knights = timeOf("playWithCast/knights") / timeOf("playWithCast/capsules");
const surveys = [10000, 40000].map((area) => timeOf(`surveyASquare/${area}/iterations:1`));
const pictureSteps = [timeOf("dragWithAPin"), timeOf("orbitTwoPins")];
const linked = ["camera", "cutscene"].map((edit) => timeOf(`editReachesTheGame/${edit}/real_time`));
const composed = [timeOf("inTheDungeon/compose"), timeOf("inTheDungeon/flyThrough")];
/** The cost of one of Godot's camera rigs, as a multiple of the quicker kind of spring arm's. */
function overArm(engine, rig) {
    const [ours, ...theirs] = [rig, "arm/bare", "arm/sphere"].map((name) => timeOf(`orbit/${engine}/${name}`));
    return ours / Math.min(...theirs);
}
const arms = (ratio) => `${ratio.toFixed(1)}×`;
const orbits = (mode, node = "camera") => physicsEngines.map((engine) => overArm(engine, `${node}/${mode}`));
const pauses = ["opening", "orbiting", "editing", "saving", "reloading"].map((work) => best("hugeProject")[work]);
const repairs = [timeOf("repairInTheField"), timeOf("repairAmongBoxes"), best("repairAmongBoxes").slowest];

table(
    ["work", "goal", "measured", "met"],
    [
        atMost("position by distance: error", "0.1 mm", each("position/random", "error"), [1e-4], length),
        atMost("its speed ripple", "0.01%", each("position/random", "ripple"), [1e-4], (v) => `${figure(100 * v)}%`),
        overRounds(
            "against the fastest peer by distance",
            "20× / 20× / 10×",
            [20, 20, 10],
            lead("position", byDistance),
        ),
        overRounds("against Boost, by parameter", "2×", [2], lead("position", ["boostPosition"])),
        overRounds("our ES module against three.js", "5×", [5], lead("module", ["three"])),
        overRounds("against curve-interpolator", "2×", [2], lead("module", ["interpolator"])),
        overRounds("its chase camera against camera-controls: snap / smooth", "5×", [5], chaseLead("controls")),
        overRounds("the same with three-mesh-bvh added", "5×", [5], chaseLead("controlsBvh")),
        atMost("a Godot orbit that snaps, in spring arms: Godot Physics / Jolt", "6×", orbits("snap"), [6], arms),
        atMost("the same with smooth collision", "12×", orbits("smooth"), [12], arms),
        atMost("that orbit under a director: snap", "6×", orbits("snap", "director"), [6], arms),
        atMost("the same with smooth collision", "12×", orbits("smooth", "director"), [12], arms),
        atMost("nearest point: error", "1 µm", each("nearest", "error"), [1e-6], length),
        atLeast(
            "against Godot, at 200 points",
            "50×",
            [timeOf("godotNearest/200") / timeOf("nearest/200")],
            [50],
            times,
        ),
        atMost("a rail camera's step, in positions: aimed along / at a subject", "10×", steps, [10], times),
        atMost("10,000 spring cameras", "1 ms", [timeOf("tenThousandSprings")], [1e6], time),
        atLeast("picking, against three-mesh-bvh", "5×", [timeOf("meshBvh") / timeOf("pick")], [5], times),
        atMost(
            "opening a GLB, against bare assimp and Embree",
            "1.5×",
            [timeOf("openLevel") / timeOf("openLevelBare")],
            [1.5],
            times,
        ),
        atMost("its peak memory", "400 MB", [best("openLevel").megabytes], [400], megabytes),
        atMost("a drag step on 10,000 points", "8 ms", [timeOf("dragStep")], [8e6], time),
        atMost(
            "a frame with that rail, against the level alone: 60,000 / a million triangles",
            "1.5×",
            frames,
            [1.5],
            times,
        ),
        atMost("1,000 undo steps on it", "100 MB", [best("thousandUndoSteps").megabytes], [100], megabytes),
        atMost("start to first picture", "1.5 s", [timeOf("startUp")], [1.5e9], time),
        atMost("baking and checking a minute: clipping / colliding", "100 ms", checks, [1e8], time),
        atMost("a frame with ten knights, against ten capsules", "1.3×", [knights], [1.3], times),
        atMost("checking a minute with them", "500 ms", [timeOf("checkWithCast")], [5e8], time),
        atMost("surveying 10,000 m² with jumps and look / four times as much", "10 s / 40 s",
            surveys, [1e10, 4e10], time),
        atMost("with 200 zones, ten states and three aspects", "30 s",
            [timeOf("surveyZones/iterations:1")], [3e10], time),
        atMost("again after an edit to one zone", "1 s", [timeOf("surveyAfterAnEdit/iterations:10")], [1e9], time),
        atMost("a director's step among 200 zones", "1 µs", [timeOf("directorStep")], [1e3], time),
        atMost("a step in the picture: dragging with a pin / orbiting two", "1 ms", pictureSteps, [1e6], time),
        atMost("in a dungeon: composing 30 s / a fly-through across it", "1 s", composed, [1e9], time),
        atMost("covering a minute with three actors there", "2 s", [timeOf("inTheDungeon/cover")], [2e9], time),
        atMost("an edit reaching a linked game: a camera / its cutscene", "100 ms", linked, [1e8], time),
        atMost("the huge project's longest pause: open / orbit / edit / save / reload", "100 ms", pauses, [1e8], time),
        atMost("a repair: in the field / mean among boxes / slowest", "1 s", repairs, [1e9], time),
    ],
);

const curves = {
    "Railwright, C++": "position",
    "Railwright, ES module": "module",
    "Boost.Math, by parameter": "boostPosition",
    "three.js": "three",
    "three.js, 1,000 divisions a segment": "threeFine",
    "curve-interpolator": "interpolator",
    "Godot, from GDScript": "godot",
};
const triple = (name, key, show) =>
    each(name, key)
        .map((value) => (value === undefined ? "–" : show(value)))
        .join(" / ");
table(
    ["position", "anywhere", "frame after frame", "worst error"],
    Object.entries(curves).map(([label, name]) => [
        label,
        triple(`${name}/random`, "time", time),
        triple(`${name}/inOrder`, "time", time),
        triple(`${name}/random`, "error", length),
    ]),
);

const rigs = {
    "SpringArm3D, with no shape": "arm/bare",
    "SpringArm3D, with a sphere": "arm/sphere",
    "RailwrightCamera3D, snap": "camera/snap",
    "RailwrightCamera3D, smooth": "camera/smooth",
    "RailwrightDirector3D, snap": "director/snap",
    "RailwrightDirector3D, smooth": "director/smooth",
};
table(
    ["rig", "Godot Physics", "Jolt"],
    Object.entries(rigs).map(([label, rig]) => [
        label,
        ...physicsEngines.map((engine) => `${time(timeOf(`orbit/${engine}/${rig}`))}, ${arms(overArm(engine, rig))}`),
    ]),
);

const list = (names) => names.map((name) => time(timeOf(name))).join(" / ");
table(
    ["work", "time"],
    [
        ["a GDScript call that does nothing, which Godot's times include", time(timeOf("godotCall/200"))],
        ["nearest point", triple("nearest", "time", time)],
        [
            "the same in Godot",
            `${triple("godotNearest", "time", time)}, out by ${triple("godotNearest", "error", length)}`,
        ],
        ["a rail camera's step: aimed along / at a subject", list(["railStep/path", "railStep/subject"])],
        [
            "a step with collision: snap / smooth / slide",
            list(["snap", "smooth", "slide"].map((m) => `stepWithCollision/${m}`)),
        ],
        [
            "a pick: Railwright / three-mesh-bvh",
            `${list(["pick", "meshBvh"])}, agreeing to ${length(best("meshBvh").error)}`,
        ],
        [
            "a chase step in JavaScript: snap / smooth / camera-controls / with three-mesh-bvh",
            list(["snap", "smooth", "controls", "controlsBvh"].map((name) => `chase/${name}`)),
        ],
        ["opening the GLB: Railwright / bare", list(["openLevel", "openLevelBare"])],
        [
            "a lit frame of 60,000 triangles, with every pixel: alone / with the rail",
            list(["level", "withRail"].map((k) => `viewportFrame/${k}/60000`)),
        ],
        ["the same of a million", list(["level", "withRail"].map((k) => `viewportFrame/${k}/1000000`))],
        [
            "a lit frame of 60,000 triangles: while the view moves / at rest",
            list(["moving", "atRest"].map((k) => `viewportFrame/${k}/60000`)),
        ],
        ["a lit frame of a million", list(["moving", "atRest"].map((k) => `viewportFrame/${k}/1000000`))],
        ["an edit, then baking a minute's sequence of ten shots", list(["bakeAMinute"])],
    ],
);

const grown = ["points", "triangles", "duration", "cameras"];
table(
    ["job", "usual", ...grown.map((what) => `10× ${what}`)],
    ["open", "save", "check", "export"].map((job) => [
        job,
        ...["usual", ...grown]
            .map((size) => best(`grow/${job}/${size}`))
            .map((run) => `${time(run.time)}, ${megabytes(run.megabytes)}`),
    ]),
);

table(
    ["job", "a tenth as many", "as many as named"],
    [
        ["checking 10,000 fixed cameras", "checkCameras", 10000],
        ["checking a rail among 10,000 props", "checkProps", 10000],
        ["opening an OBJ of 100,000 objects", "openObjects", 100000],
        ["repairing a rail through 150 pillars", "repairPillars", 150],
    ].map(([job, name, count]) => [
        job,
        ...[count / 10, count]
            .map((size) => best(`${name}/${size}`))
            .map((run) => `${time(run.time)}, ${megabytes(run.megabytes)}`),
    ]),
);

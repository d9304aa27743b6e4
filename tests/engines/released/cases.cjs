// Writes an export for each camera alone, as 0.json and so on, and then a compact export. Also writes what the first
// release should make of each, and older.json, which has all the cameras that it can play.

const { copyFileSync, readFileSync, writeFileSync } = require("node:fs");

const json = JSON.parse(readFileSync(process.argv[2], "utf8"));
const isNewer = (camera) => camera.needs.length > 0 || ["orbit", "frame"].includes(camera.body.type);
const lines = json.cameras.map((camera, index) => {
    writeFileSync(`${index}.json`, JSON.stringify({ ...json, cameras: [camera], takes: [], directors: [] }));
    return `${index} ${isNewer(camera) ? "reported" : "plays"}\n`;
});
copyFileSync(process.argv[3], `${lines.length}.json`);
lines.push(`${lines.length} too new\n`);
writeFileSync("expected.txt", lines.join(""));
const older = json.cameras.filter((camera) => !isNewer(camera));
writeFileSync("older.json", JSON.stringify({ ...json, cameras: older, takes: [], directors: [] }));

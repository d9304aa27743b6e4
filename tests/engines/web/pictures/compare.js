// Draws each view with Railwright and with three.js, prints how well they agree, and saves them side by side.
// Usage: node compare.js EDITOR FOLDER_OF_LEVELS OUTPUT_FOLDER
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openPage } from "../browser.js";
import { lens, lighting, size, views } from "./views.js";

const [editor, levels, output] = process.argv.slice(2).map((argument) => path.resolve(argument));
const leastAgreement = 0.98;

/** Renders a view with the editor, and returns the picture's name in the output folder. */
function render(view, name, shading) {
    const { file, scale, ...pose } = view;
    const project = path.join(output, `${name}.railwright`);
    writeFileSync(project, JSON.stringify({
        format: "railwright-project",
        version: 1,
        lighting,
        levels: [{ path: path.join(levels, file), scale }],
        cameras: [{ name: "View", duration: 0.1, body: { type: "fixed", ...pose }, lens }],
    }));
    execFileSync(editor, [project, "--render", path.join(output, `${name}-${shading}.png`), "--shading", shading,
        "--size", `${size.width}x${size.height}`, "--fps", "1"], { stdio: "pipe" });
    return `${name}-${shading}_00000.png`;
}

mkdirSync(output, { recursive: true });
const { page, close } = await openPage({ levels, output });
const percent = (share) => `${(100 * share).toFixed(1)}%`;
console.log("| level | unlit, edges apart | unlit, every pixel |\n|---|---|---|");
for (const view of views) {
    const name = path.parse(view.file).name;
    for (const shading of ["unlit", "lit"]) {
        const result = await page.evaluate(async (job) => (await import("/pictures/page.js")).compare(...job),
            [view, shading, `/output/${render(view, name, shading)}`]);
        writeFileSync(path.join(output, `${name}-${shading}-beside.png`), result.png, "base64");
        if (shading === "lit") continue;
        console.log(`| ${view.file} | ${percent(result.edgesApart)} | ${percent(result.everywhere)} |`);
        if (result.edgesApart < leastAgreement) process.exitCode = 1;
    }
}
await close();

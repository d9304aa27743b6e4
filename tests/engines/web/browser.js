import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const origin = "http://localhost";
const importMap = {
    imports: {
        three: "/node_modules/three/build/three.module.js",
        "three/addons/": "/node_modules/three/examples/jsm/",
    },
};

/**
 * Opens an empty page in the system's Chromium, which draws in software. The page's requests never reach a network.
 * Each is answered from the folder that `folders` gives for its first part, or else from this folder.
 */
export async function openPage(folders) {
    const browser = await chromium.launch({
        executablePath: "/usr/bin/chromium",
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    });
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
        const [, first, ...rest] = decodeURIComponent(new URL(route.request().url()).pathname).split("/");
        if (first === "") {
            const body = `<script type="importmap">${JSON.stringify(importMap)}</script>`;
            return route.fulfill({ contentType: "text/html", body });
        }
        const file = path.join(folders[first] ?? fileURLToPath(new URL(first, import.meta.url)), ...rest);
        return existsSync(file) ? route.fulfill({ path: file }) : route.fulfill({ status: 404 });
    });
    await page.goto(origin);
    return { page, close: () => browser.close() };
}

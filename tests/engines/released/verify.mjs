import { existsSync, readFileSync } from "node:fs";
import { parse } from "./resources/runtimes/javascript/railwright.js";

function verdict(text) {
    try {
        return parse(text).verify("gltf").length > 0 ? "reported" : "plays";
    } catch (error) {
        return error.message.startsWith("The export is version 2") ? "too new" : "reported";
    }
}

for (let index = 0; existsSync(`${index}.json`); ++index)
    console.log(`${index} ${verdict(readFileSync(`${index}.json`, "utf8"))}`);

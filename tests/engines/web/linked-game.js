import { readFileSync } from "node:fs";
import WebSocket from "ws";
import { LiveLink } from "../../../resources/runtimes/javascript/railwright-link.js";
import { parse } from "../../../resources/runtimes/javascript/railwright.js";

globalThis.WebSocket = WebSocket;
const shots = parse(readFileSync(process.argv[2], "utf8"));
const link = new LiveLink(shots, readFileSync(process.env.RAILWRIGHT_LINK_FILE, "utf8").trim());
const [chase, marker] = [shots.camera("Chase"), shots.take("Marker")];

let time = 0;
const timer = setInterval(() => {
    const seconds = 0.011 + 0.01 * Math.sin(40 * time) ** 2;
    time += seconds;
    const position = { x: 4 * Math.sin(time), y: marker.frameAt(0).position.y, z: 4 * Math.cos(time) };
    const forward = { x: Math.cos(time), y: 0, z: -Math.sin(time) };
    link.step(chase.step(position, forward, seconds), { position, forward, subject: "Hero", take: "Marker" }, seconds);
    if (position.y > 9) {
        link.close();
        clearInterval(timer);
    }
}, 5);

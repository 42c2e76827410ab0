// Draws an SVG as a PNG.
import { readFileSync, writeFileSync } from "node:fs";
import { answer, job, require } from "./job.mjs";

const { initWasm, Resvg } = require("@resvg/resvg-wasm");

await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
const picture = new Resvg(job.svg, { fitTo: { mode: "width", value: job.width } });
writeFileSync(job.out, picture.render().asPng());
answer(null);

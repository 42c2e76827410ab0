// What every tool shares: a job from Python on stdin, an answer on stdout, and locked packages.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

export const job = await json(process.stdin);
export const modules = join(process.cwd(), "node_modules");
export const require = createRequire(join(modules, "job.mjs"));
export const answer = (value) => process.stdout.write(JSON.stringify(value));

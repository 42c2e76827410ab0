// Bundles and minifies one script, or minifies a style sheet.
import { answer, job, modules, require } from "./job.mjs";

const esbuild = require("esbuild");

// Parts of PyScript that the app never reaches, by the end of the name they are imported by.
const UNUSED = {
  "./plugins.js": "export default {}",
  "./plugins/codemirror.js": "export default {}",
  "@webreflection/idb-map": "export default class {}",
  // The library has this Python package as bytecode.
  "./stdlib/pyscript.js": "export default {}",
};

const trimPackages = {
  name: "trim-packages",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
      if (!importer.includes("node_modules")) return undefined;
      if (kind !== "import-statement") return { path, external: true };
      return path in UNUSED ? { path, namespace: "unused" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "unused" }, ({ path }) => ({ contents: UNUSED[path] }));
  },
};

const { outputFiles, metafile } = await esbuild.build({
  ...(job.css === undefined
    ? { entryPoints: [job.entry], bundle: true, format: job.format, define: job.define }
    : { stdin: { contents: job.css, loader: "css" } }),
  target: ["chrome112", "firefox115", "safari16.4"],
  nodePaths: [modules],
  loader: { ".py": "text" },
  plugins: [trimPackages],
  minify: true,
  legalComments: "none",
  charset: "utf8",
  metafile: true,
  write: false,
});

answer({ text: outputFiles[0].text.trim(), inputs: Object.keys(metafile.inputs) });

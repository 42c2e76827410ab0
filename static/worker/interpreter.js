// PyScript's `interpreter`: Pyodide, started on the trimmed library.
/* global RUNTIME */
import { loadPyodide as load } from "pyodide";
import { download } from "./download.js";
import { emptyIndexedDB } from "./empty-indexeddb.js";

export { version } from "pyodide";

const beside = (name) => new URL(name, import.meta.url).href;

// Pyodide waits for ever on a file that fails, so the page is told instead.
const fail = (error) => postMessage({ failure: String(error) });

const files = download(RUNTIME.downloads, beside, fail);
const engine = import(beside(RUNTIME.engine));

// Pyodide and PyScript ask for these files by their plain names, and they are already on the way.
globalThis.fetch = (url) => files.get(String(url).split("/").pop());
Object.defineProperty(globalThis, "indexedDB", { value: emptyIndexedDB });

export const loadPyodide = async (options) =>
  load({
    ...options,
    createPyodideModule: (await engine).default,
    lockFileContents: RUNTIME.lock,
  });

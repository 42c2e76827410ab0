// Fetches Python's files all at once, and tells the page how much has come.

/** Returns a promised response for each plain name in `downloads`. */
export function download(downloads, locate, fail) {
  const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;

  const counter = () =>
    new TransformStream({
      transform(chunk, output) {
        loaded += chunk.length;
        postMessage({ loaded: loaded / total });
        output.enqueue(chunk);
      },
    });

  async function get({ file, type }) {
    const response = await fetch(locate(file));
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    let body = response.body.pipeThrough(counter());
    if (type === "application/zip") body = body.pipeThrough(new DecompressionStream("gzip"));
    const { readable, writable } = new TransformStream();
    body.pipeTo(writable).catch(fail);
    // The type is set here because some hosts get it wrong for WebAssembly.
    return new Response(readable, { headers: { "Content-Type": type } });
  }

  const responses = new Map(Object.entries(downloads).map(([name, file]) => [name, get(file)]));
  Promise.all(responses.values()).catch(fail);
  return responses;
}

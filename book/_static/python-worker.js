// Pyodide, in a worker so that python.js can stop it. The first message brings the
// downloaded files, and each later one is a request for book/_page/serving.py.

async function start({ folder, files }) {
  // Pyodide would fetch these itself, with no progress, and wait for ever if one failed.
  self.fetch = async (address) => {
    const file = files.get(String(address).replace(folder, ""));
    return new Response(file, { status: file ? 200 : 404 });
  };
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: folder });
  pyodide.setStdin({ error: true });
  await pyodide.loadPackage(folder + [...files.keys()].find((name) => name.endsWith(".whl")));
  pyodide.unpackArchive(await files.get("book.zip").arrayBuffer(), "zip", { extractDir: "/site" });
  pyodide.runPython("import sys; sys.path[:0] = ['/site', '/site/book/_page']");
  return pyodide.pyimport("serving").answer;
}

let answer;
self.onmessage = async ({ data }) => {
  try {
    if (answer) {
      const send = (printed) => postMessage({ printed });
      const report = (progress) => postMessage({ progress });
      postMessage({ reply: JSON.parse(answer(data, send, report)) });
    } else {
      answer = await start(data);
      postMessage({ reply: {} });
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

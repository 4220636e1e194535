// window.nbtextPython: an editor, and Python to run what is typed in it. Neither is
// loaded until it is needed. book/_ext/python.py says where they are.
(() => {
  const SECONDS = 8; // for a reader's code
  const PATIENCE = 30; // seconds, for a download that has gone silent
  const START = 180; // seconds, for Python to start on a slow phone
  const script = document.currentScript;
  const folder = new URL(script.dataset.folder, location.href).href;
  const language = document.documentElement.lang.startsWith("zh") ? "zh" : "en";
  const words = {
    en: {
      loading: (percent) => `Loading Python: ${percent}%`,
      starting: "Starting Python…",
      running: "Running…",
      disk: "Python cannot run in a page opened from disk: run “make serve”, and open the address that it prints.",
      failed: "Python could not be loaded. Your code is still here: check your connection, and try again.",
      slow: (seconds) => `Stopped after ${seconds} seconds. Does your code have a loop that never ends?`,
      crashed: "Python stopped, perhaps for lack of memory. Your code is still here: change it, and try again.",
      keys: "Shift+Enter checks. Tab indents; to move on, press Esc and then Tab.",
    },
    zh: {
      loading: (percent) => `正在加载 Python：${percent}%`,
      starting: "正在启动 Python……",
      running: "正在运行……",
      disk: "直接从磁盘打开的页面无法运行 Python：请运行“make serve”，再打开它显示的地址。",
      failed: "Python 加载失败。你的代码还在：请检查网络连接，然后再试一次。",
      slow: (seconds) => `运行超过 ${seconds} 秒，已停止。代码里是不是有死循环？`,
      crashed: "Python 意外停止，可能是内存不足。你的代码还在：请修改后再试一次。",
      keys: "按 Shift+Enter 检查，按 Tab 缩进；要离开编辑器，先按 Esc 再按 Tab。",
    },
  }[language];

  const waiting = new Set(); // each caller's onProgress: they all wait for one download
  let latest;

  function report(sentence) {
    if (sentence !== latest) for (const listener of waiting) listener(sentence);
    latest = sentence;
  }

  async function download(name, onBytes = () => {}) {
    const stop = new AbortController();
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE * 1000);
    };
    try {
      wait();
      // "no-cache" asks whether the browser's copy is still the site's.
      const response = await fetch(folder + name, { signal: stop.signal, cache: "no-cache" });
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      const reader = response.body.getReader();
      const parts = [];
      for (let part; !(part = await reader.read()).done; wait()) {
        parts.push(part.value);
        onBytes(part.value.length);
      }
      return new Blob(parts, { type: name.endsWith(".wasm") ? "application/wasm" : "" });
    } finally {
      clearTimeout(timer);
    }
  }

  const files = new Map(); // kept, so that a retry or a restart fetches only what it lacks

  async function downloadAll() {
    report(words.loading(0));
    const sizes = JSON.parse(await (await download("sizes.json")).text());
    const total = Object.values(sizes).reduce((a, b) => a + b);
    let done = 0;
    const count = (bytes) => {
      done += bytes;
      report(words.loading(10 * Math.floor((10 * done) / total))); // each is read aloud
    };
    for (const [name, size] of Object.entries(sizes)) {
      if (files.has(name)) count(size);
      const file = files.get(name) ?? (await download(name, count));
      if (file.size !== size) {
        files.clear(); // the site has changed since the last try, or this is not its file
        throw new Error(`${name}: ${file.size} bytes, not ${size}`);
      }
      files.set(name, file);
    }
  }

  let worker;

  // The worker's reply. Without one, the worker is ended, and the next use starts another.
  function ask(message, seconds) {
    return new Promise((resolve) => {
      let output = "";
      const giveUp = (verdict) => {
        clearTimeout(timer);
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        worker = undefined;
        resolve({ ok: false, verdict, output });
      };
      const wait = () => setTimeout(giveUp, seconds * 1000, words.slow(seconds));
      let timer = wait();
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp(words.crashed);
      };
      worker.onmessage = ({ data }) => {
        if (data.reply) {
          clearTimeout(timer);
          resolve({ ...data.reply, output });
        } else if (data.failure) {
          console.warn(data.failure);
          giveUp(words.crashed);
        } else if (data.progress) {
          clearTimeout(timer);
          timer = wait();
          report(data.progress);
        } else {
          output += data.printed;
        }
      };
      worker.postMessage(message);
    });
  }

  async function start() {
    try {
      await downloadAll();
      report(words.starting);
      worker = new Worker(new URL("python-worker.js", script.src), { type: "module" });
      await ask({ folder, files }, START);
    } catch (error) {
      console.warn(error);
    }
  }

  async function run(request, seconds) {
    if (location.protocol === "file:") return { ok: false, verdict: words.disk, output: "" };
    if (!worker) await start();
    if (!worker) return { ok: false, verdict: words.failed, output: "" };
    report(words.running);
    return ask(request, seconds);
  }

  let queue = Promise.resolve();

  // One at a time, so that each has its own time limit.
  function call(module, name, argument, onProgress = () => {}, seconds = SECONDS) {
    const request = JSON.stringify([language, module, name, argument]);
    const listener = (sentence) => onProgress(sentence);
    waiting.add(listener);
    if (latest) listener(latest);
    queue = queue.then(() => run(request, seconds)).finally(() => {
      waiting.delete(listener);
      latest = undefined;
    });
    return queue;
  }

  async function check(exercise, code, onProgress) {
    const { result, verdict, output } = await call("running", "check", { exercise, code }, onProgress);
    return { correct: false, verdict, output, ...result };
  }

  let library;

  // A plain script, since a page opened from disk may load no module.
  function loadEditor() {
    return (library ??= new Promise((resolve) => {
      const tag = Object.assign(document.createElement("script"), { src: `${folder}editor.js` });
      tag.onload = () => resolve(window.nbtextEditor);
      tag.onerror = () => resolve((library = undefined));
      document.head.append(tag);
    }));
  }

  // The plain box works until the editor arrives, and if it never does.
  function editor(textarea, onRun, keys = words.keys) {
    let real;
    const upgrade = async () => {
      const loaded = await loadEditor();
      real ??= loaded?.replace(textarea, onRun, keys);
    };
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      upgrade();
    });
    watcher.observe(textarea);
    textarea.addEventListener("focus", upgrade);
    textarea.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.shiftKey || event.isComposing) return;
      event.preventDefault();
      onRun();
    });
    return {
      setValue(text) {
        textarea.value = text;
        real?.setValue(text);
      },
    };
  }

  window.nbtextPython = { editor, check, call, download, folder };
})();

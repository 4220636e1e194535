// An editor and a Run button in place of each cell with the tag `runnable`. The cell itself
// stays for paper. python.js runs the code, and work.js keeps the reader's edit.
"use strict";

(() => {
  const language = document.documentElement.lang.slice(0, 2);
  const WORDS = {
    en: {
      label: "Python that you can edit",
      run: "Run",
      restore: "Restore the book’s code",
      keys: "Shift+Enter runs. Tab indents; to move on, press Esc and then Tab.",
      stale: "The code has changed. Run it to see its output.",
      done: "Finished.",
      unkept: "This browser will not keep your edit. Copy it before you leave the page.",
    },
    zh: {
      label: "可以修改的 Python 代码",
      run: "运行",
      restore: "恢复书中的代码",
      keys: "按 Shift+Enter 运行，按 Tab 缩进；要离开编辑器，先按 Esc 再按 Tab。",
      stale: "代码已修改，运行后才能看到它的输出。",
      done: "运行完毕。",
      unkept: "这个浏览器无法保存你的修改，请在离开本页之前复制下来。",
    },
  }[language];
  const page = location.pathname.split("/").pop().replace(/\.html$/, "");

  function start(cell, place) {
    const id = `${page}:${language}:${place}`; // each edition has its own strings
    const book = {
      code: cell.querySelector(".cell_input pre").textContent.trimEnd(),
      output: cell.querySelector(".cell_output pre")?.textContent ?? "",
    };
    const box = Object.assign(document.createElement("div"), { className: "answer runnable" });
    box.innerHTML = `<label for="runnable-${place}">${WORDS.label}</label>
      <textarea id="runnable-${place}" rows="${book.code.split("\n").length}" wrap="off"
        spellcheck="false" autocapitalize="off" autocorrect="off" autocomplete="off"></textarea>
      <button name="run">${WORDS.run}</button> <button name="restore">${WORDS.restore}</button>
      <p role="status"></p><pre class="printed" hidden></pre><p hidden>${WORDS.unkept}</p>`;
    const [, textarea, button, restore, status, printed, warning] = box.children;
    cell.classList.add("on-paper");
    cell.after(box);
    const editor = nbtextPython.editor(textarea, run, WORDS.keys);
    const kept = () => nbtextWork.get(id)?.answer ?? book.code;
    let shown = book.code; // the code whose output is on show

    function tell(words, state = "") {
      if (status.textContent !== words) status.textContent = words; // or each key is announced
      status.dataset.state = state;
    }
    function show(code, output) {
      shown = code;
      printed.textContent = output;
      printed.hidden = !output;
    }

    function refresh() {
      if (textarea.value !== kept()) editor.setValue(kept());
      const edited = kept() !== book.code;
      restore.hidden = !edited;
      warning.hidden = nbtextWork.isKept(id);
      if (button.ariaDisabled) return;
      if (!edited) {
        show(book.code, book.output);
        tell("");
      } else if (!status.dataset.state) {
        tell(kept() === shown ? WORDS.done : WORDS.stale); // an error stays while it is mended
      }
    }

    async function run() {
      if (button.ariaDisabled) return;
      button.ariaDisabled = "true"; // `disabled` would drop the keyboard's place
      const code = textarea.value;
      const { ok, verdict, output } = await nbtextPython.call("running", "run_cell", code, tell);
      button.ariaDisabled = null;
      show(code, output);
      tell(ok ? WORDS.done : verdict, ok ? "" : "wrong");
      if (code !== textarea.value) refresh();
    }

    refresh();
    document.addEventListener("nbtext-work", refresh);
    textarea.addEventListener("input", () => {
      if (textarea.value === book.code) nbtextWork.forget([id]);
      else if (textarea.value !== kept()) nbtextWork.save(id, textarea.value);
    });
    button.addEventListener("click", run);
    restore.addEventListener("click", () => {
      nbtextWork.forget([id]); // the editor's own undo brings the edit back
      button.focus();
    });
  }

  document.querySelectorAll(".cell.tag_runnable").forEach(start);
})();

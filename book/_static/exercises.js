// Run the forms that book/_ext/exercises.py writes. work.js keeps their answers.
"use strict";

(() => {
  const WORDS = {
    en: {
      choose: "Choose an answer first.",
      checking: "Checking…",
      tally: (done, all) => `You have solved ${done} of this chapter’s ${all} exercises. Your answers are kept in this browser.`,
      unkept: "This browser will not keep your answers. Download them before you leave the page.",
      chapter: "Erase your answers to this chapter?",
      book: "Erase your answers to every chapter?",
      failed: "The notebook could not be fetched. Check your connection, and try again.",
    },
    zh: {
      choose: "请先选一个答案。",
      checking: "正在检查……",
      tally: (done, all) => `本章共 ${all} 道练习，你已完成 ${done} 道。答案保存在这个浏览器里。`,
      unkept: "这个浏览器无法保存你的答案，请在离开本页之前下载。",
      chapter: "要清除你在本章的全部答案吗？",
      book: "要清除你在所有章节的全部答案吗？",
      failed: "没能取得笔记本。请检查网络连接，然后重试。",
    },
  }[document.documentElement.lang.slice(0, 2)];

  // Each kind of field can be read, written and judged, and can put its answer in a notebook's cell.
  const assign = (cell, literal) => cell.replace(/^(\w+) = \.\.\.(, \.\.\.)*/m, (_, name) => `${name} = ${literal}`);

  function numberField(input) {
    const key = JSON.parse(input.dataset.key);
    return {
      blank: "",
      read: () => input.value,
      write: (text) => (input.value = text),
      judge: (text) => nbtextJudging.judge(key, text),
      fill: (cell, text) =>
        assign(cell, nbtextJudging.read(text, key.right.length).numbers?.join(", ") ?? JSON.stringify(text)),
    };
  }

  function choiceField(group) {
    const key = JSON.parse(group.dataset.key);
    return {
      blank: "",
      read: () => group.querySelector(":checked")?.value ?? "",
      write: (letter) => group.querySelectorAll("input").forEach((each) => (each.checked = each.value === letter)),
      judge: (letter) => ({ correct: letter === key.right, verdict: key.verdicts[letter] ?? WORDS.choose }),
      fill: (cell, letter) => assign(cell, JSON.stringify(letter)),
    };
  }

  function codeField(textarea, id, tell) {
    const editor = nbtextPython.editor(textarea, () => textarea.form.requestSubmit());
    return {
      blank: textarea.defaultValue,
      read: () => textarea.value,
      write: editor.setValue,
      judge(code) {
        tell(WORDS.checking);
        return nbtextPython.check(id, code, tell);
      },
      fill: (cell, code) => `${code.trimEnd()}\n\n\n${cell.match(/^check_answer\(.*/m)[0]}`,
    };
  }

  // A hint marks its code with backticks. The lines above it quote the reader, and stay as they are.
  function withCode(verdict) {
    const [fault, hint = ""] = verdict.split(/(?=\n(?:Hint: |提示：).*$)/);
    const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
    return [fault, ...hint.split(/`([^`]+)`/).map((part, i) => (i % 2 ? code(part) : part))].filter(Boolean);
  }

  function start(form) {
    const id = form.closest("section").dataset.exercise;
    const [status, printed, button] = ["[role=status]", ".printed", ":scope > button"].map((part) => form.querySelector(part));
    function tell(verdict, state = "", output = "") {
      status.replaceChildren(...withCode(verdict));
      status.dataset.state = state;
      printed.textContent = output;
      printed.hidden = !output;
    }
    const control = form.querySelector("textarea, [data-key]");
    const field = { TEXTAREA: codeField, INPUT: numberField, FIELDSET: choiceField }[control.tagName](control, id, tell);
    const kept = () => nbtextWork.get(id)?.answer ?? field.blank;
    const warning = Object.assign(document.createElement("p"), { textContent: WORDS.unkept });

    // A hint stays while the reader mends the answer. "Correct" lasts only while it is true.
    function refresh() {
      const work = nbtextWork.get(id);
      if (field.read() !== kept()) {
        field.write(kept());
        tell("");
      }
      if (work?.solved && !status.dataset.state && !button.ariaDisabled) tell(nbtextJudging.correct, "correct");
      if (!work?.solved && status.dataset.state === "correct") tell("");
      form.nextElementSibling.textContent = kept(); // for printing
      if (nbtextWork.isKept(id)) warning.remove();
      else form.append(warning);
    }
    refresh();
    document.addEventListener("nbtext-work", refresh);

    form.addEventListener("input", () => field.read() !== kept() && nbtextWork.save(id, field.read()));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (button.ariaDisabled) return;
      button.ariaDisabled = "true"; // `disabled` would drop the keyboard's place
      const answer = field.read();
      const { correct, verdict, output } = await field.judge(answer);
      // A failure may be the download's, so it does not undo a pass.
      if (correct) nbtextWork.pass(id, answer);
      button.ariaDisabled = null;
      if (correct && answer !== field.read()) tell("");
      else tell(verdict, correct ? "correct" : "wrong", output);
    });

    return { id, fill: (cell) => (kept() === field.blank ? cell : field.fill(cell, kept())), clear: () => tell("") };
  }

  const exercises = [...document.querySelectorAll("form.answer")].map(start);

  function withAnswers(text) {
    const notebook = JSON.parse(text);
    for (const cell of notebook.cells.filter((each) => each.cell_type === "code")) {
      const source = [cell.source].flat().join("");
      const filled = exercises.find(({ id }) => source.includes(`check_answer("${id}"`))?.fill(source) ?? source;
      if (filled !== source) Object.assign(cell, { source: filled, outputs: [], execution_count: null });
    }
    return JSON.stringify(notebook, null, 1);
  }

  const bar = document.querySelector(".work");
  const ids = exercises.map(({ id }) => id);
  function count() {
    const done = ids.filter((id) => nbtextWork.get(id)?.solved).length;
    bar.firstChild.textContent = ids.every(nbtextWork.isKept) ? WORDS.tally(done, ids.length) : WORDS.unkept;
  }
  count();
  document.addEventListener("nbtext-work", count);
  bar.addEventListener("click", ({ target: { name } }) => {
    if (name === "download") nbtextDownload(withAnswers, () => alert(WORDS.failed));
    else if (name && confirm(WORDS[name])) {
      nbtextWork.forget(name === "book" ? Object.values(nbtextChapters).flat() : ids);
      for (const exercise of exercises) exercise.clear();
    }
  });
})();

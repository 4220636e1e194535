// The reader's answers, kept in the browser for both editions, and their marks in the contents.
// book/_ext/exercises.py provides nbtextChapters.
"use strict";

window.nbtextWork = (() => {
  // An entry for each exercise, so that two tabs do not write over each other's work.
  const PREFIX = "nbtext-work:";
  const unsaved = new Map(); // what a full or blocked storage would not take
  const changed = () => document.dispatchEvent(new Event("nbtext-work"));

  function read(id) {
    if (unsaved.has(id)) return unsaved.get(id);
    try {
      const entry = JSON.parse(localStorage.getItem(PREFIX + id));
      return typeof entry?.answer === "string" ? entry : undefined;
    } catch {
      return undefined;
    }
  }
  function write(id, entry) {
    try {
      if (entry) localStorage.setItem(PREFIX + id, JSON.stringify(entry));
      else localStorage.removeItem(PREFIX + id);
      unsaved.delete(id);
    } catch {
      unsaved.set(id, entry);
    }
  }

  // Another tab may have changed it, or another page before the reader came back.
  for (const event of ["DOMContentLoaded", "storage", "pageshow"]) addEventListener(event, changed);

  return {
    // An exercise is solved while its answer is the one that passed.
    get(id) {
      const entry = read(id);
      return entry && { answer: entry.answer, solved: entry.answer === entry.passed };
    },
    save(id, answer) {
      write(id, { ...read(id), answer });
      changed();
    },
    // The reader may have edited or reset the answer while it was being checked.
    pass(id, answer) {
      if (read(id)) write(id, { ...read(id), passed: answer });
      changed();
    },
    forget(ids) {
      for (const id of ids) write(id, undefined);
      changed();
    },
    isKept: (id) => !unsaved.get(id),
  };
})();

document.addEventListener("nbtext-work", () => {
  const chinese = document.documentElement.lang !== "en";
  const isSolved = (id) => nbtextWork.get(id)?.solved;
  function mark(link, text, label) {
    link.querySelector(".solved")?.remove();
    if (!text) return;
    const badge = Object.assign(document.createElement("span"), { className: "solved", textContent: text });
    badge.setAttribute("role", "img");
    badge.setAttribute("aria-label", label);
    link.append(badge);
  }

  for (const link of document.querySelectorAll(".bd-docs-nav a")) {
    const ids = nbtextChapters[link.pathname.match(/\/([\w-]+)(\.html)?$/)?.[1]] ?? [];
    const [done, all] = [ids.filter(isSolved).length, ids.length];
    const label = chinese ? `共 ${all} 题，已完成 ${done} 题` : `${done} of ${all} solved`;
    mark(link, done && `${done === all ? "✓ " : ""}${done}/${all}`, label);
  }
  for (const link of document.querySelectorAll(".bd-sidebar-secondary a")) {
    const id = document.getElementById(link.hash.slice(1))?.dataset.exercise;
    mark(link, id && isSolved(id) && "✓", chinese ? "已完成" : "solved");
  }
});

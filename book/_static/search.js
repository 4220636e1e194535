// The search page: read the query, rank both editions' passages, and show them.
"use strict";

(() => {
  const chinese = document.documentElement.lang.startsWith("zh");
  const say = chinese
    ? {
        found: (n) => `找到 ${n} 处。`,
        none: "没有找到。请换个说法。",
        changed: ({ typed, word }) => (word ? `已把“${typed}”当作“${word}”。` : `书中没有“${typed}”。`),
        other: "（英文版）",
      }
    : {
        found: (n) => `${n} ${n === 1 ? "passage" : "passages"} found.`,
        none: "Nothing found. Try other words.",
        changed: ({ typed, word }) => (word ? ` “${typed}” was read as “${word}”.` : ` The book has no “${typed}”.`),
        other: " (Chinese edition)",
      };
  const { fold, read, HAN } = nbtextTerms;

  // Everything goes into the page as text, never as markup.
  const add = (parent, tag, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));

  function addExcerpt(parent, text, marks) {
    const reach = HAN.test(text) ? 45 : 110;
    const first = Math.max(0, fold(text).search(marks));
    let excerpt = text.slice(Math.max(0, first - reach), first + 2 * reach);
    if (first > reach) excerpt = excerpt.replace(/^[a-z']*/i, "…");
    if (first + 2 * reach < text.length) excerpt = excerpt.replace(/[a-z']*$/i, "…");
    let done = 0;
    for (const match of fold(excerpt).matchAll(marks)) {
      parent.append(excerpt.slice(done, match.index));
      done = match.index + match[0].length;
      add(parent, "mark", { textContent: excerpt.slice(match.index, done) });
    }
    parent.append(excerpt.slice(done));
  }

  const query = new URLSearchParams(location.search).get("q") ?? "";
  const box = document.querySelector(".bd-search-container input");
  box.value = query;
  box.focus();
  if (!query.trim()) return;
  const sections = nbtextEditions.flatMap((edition) => edition.sections);
  const passages = sections.flatMap((section) => section.passages);
  for (const passage of passages) passage.folded = fold(passage.text);
  const terms = read(query, [...sections.map((s) => fold(s.heading)), ...passages.map((p) => p.folded)].join("\n"));
  const [own, other] = nbtextEditions.map((edition) => nbtextRank(edition, terms));
  const most = (results) => Math.max(0, ...results.map((result) => result.covered));
  const results = most(own) < 0.7 * most(other) || (!chinese && HAN.test(query)) ? [...other, ...own] : own;
  const changes = terms.filter(({ typed, word }) => typed !== word).map(say.changed);
  document.querySelector("#search-count").textContent = results.length ? say.found(results.length) + changes.join("") : say.none;
  for (const result of results) {
    const { title, heading } = result.section;
    const item = add(document.querySelector("ul.search"), "li");
    add(item, "a", { href: result.address, textContent: heading });
    const place = (heading === title ? "" : title) + (own.includes(result) ? "" : say.other);
    add(item, "span", { textContent: place });
    addExcerpt(add(item, "p"), result.text, result.marks);
  }
})();

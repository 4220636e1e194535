// What every page needs beyond the theme.
"use strict";

// Chromium can leave boxes in Chinese that it laid out before our font came. Have it look again.
addEventListener("load", async () => {
  await document.fonts.ready;
  for (const part of document.querySelectorAll("body, button, input, textarea")) {
    part.style.textRendering = "optimizeLegibility";
  }
});

// Save the page's source, after any change to its text. See book/_ext/downloads.py.
function nbtextDownload(change = (text) => text, onerror = null) {
  const { href } = document.querySelector(".btn-download-source-button");
  window.nbtextSave = (text) => {
    const file = URL.createObjectURL(new Blob([change(text)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href: file, download: href.split("/").pop() }).click();
  };
  document.head.append(Object.assign(document.createElement("script"), { src: `${href}.js`, onerror }));
}

addEventListener("DOMContentLoaded", () => {
  const article = document.querySelector("article");
  if (!article) return; // the search page has none
  const all = (selector) => [...document.querySelectorAll(selector)];

  // Let the keyboard reach whatever scrolls sideways, once it is unfolded or typeset.
  const boxes = "pre, .text_html, .pst-scrollable-table-container, div.math, mjx-container";
  new ResizeObserver(() => {
    for (const box of article.querySelectorAll(boxes)) {
      if (box.scrollWidth > box.clientWidth + 1 && box.clientWidth) box.tabIndex = 0;
    }
  }).observe(article);

  // A table with sentences in it and little room for them: see book.css.
  for (const table of all("article table.table")) {
    const columns = [...table.rows[0].cells].map((cell) => cell.textContent);
    const cells = [...table.querySelectorAll("td")];
    const width = (text) => text.replace(/\p{Script=Han}/gu, "..").length;
    if (columns.length < 3 || !cells.some((cell) => width(cell.textContent) > 60)) continue;
    table.classList.add("wordy");
    for (const cell of cells) cell.dataset.column = columns[cell.cellIndex];
  }

  for (const link of all(".bd-sidebar-secondary a")) {
    link.addEventListener("click", () => (document.querySelector("#pst-secondary-sidebar-checkbox").checked = false));
  }

  // The reader's place is a heading's section, and how far down it the top of the screen is.
  const TOP = 70;
  const sections = all("article section");
  function extent(section) {
    const { top } = section.getBoundingClientRect();
    const next = sections[sections.indexOf(section) + 1];
    return [top, (next?.getBoundingClientRect().top ?? article.getBoundingClientRect().bottom) - top];
  }
  const twin = document.querySelector("a.keeps-place");
  function notePlace() {
    const section = scrollY > TOP && sections.findLast((each) => extent(each)[0] < TOP + 30);
    const [top, height] = section ? extent(section) : [];
    twin.search = section && top < 0 ? `?down=${((TOP - top) / height).toFixed(3)}` : "";
    twin.hash = section ? section.id : "";
  }
  for (const event of ["pointerdown", "focus", "click"]) twin?.addEventListener(event, notePlace);

  // Typesetting moves the text, so go to the link's place again, unless the reader has moved on.
  let moved = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  for (const event of ["wheel", "touchmove", "keydown", "pointerdown"]) addEventListener(event, () => (moved = true));
  addEventListener("load", async () => {
    await window.MathJax?.startup?.promise;
    await document.fonts.ready;
    const target = document.querySelector(":target");
    const down = Number(new URLSearchParams(location.search).get("down"));
    if (!target || moved) return;
    const [top, height] = extent(target);
    scrollBy({ top: top - TOP + (down ? down * height : 0), behavior: "instant" });
  });

  document.querySelector(".btn-download-source-button")?.addEventListener("click", (event) => {
    event.preventDefault();
    nbtextDownload();
  });

  // Print on white, with the solutions.
  addEventListener("beforeprint", () => {
    const { dataset } = document.documentElement;
    const [theme, folded] = [dataset.theme, all("details:not([open])")];
    dataset.theme = "light";
    for (const solution of folded) solution.open = true;
    addEventListener("afterprint", () => {
      dataset.theme = theme;
      for (const solution of folded) solution.open = false;
    }, { once: true });
  });
});

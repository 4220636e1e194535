// Starts a deck. With ?handout it stays one long page, each slide above its notes.
"use strict";

addEventListener("load", async () => {
  const SMALLEST = 20; // pixels, for a table, code or printed text
  const all = (selector) => [...document.querySelectorAll(selector)];

  // A formula would be measured wrongly on a hidden slide, so reveal.js waits for this.
  await MathJax.startup.promise;
  await document.fonts.ready;

  // The speaker's window has none of MathJax's styles, but it can show MathML.
  for (const formula of all(".notes mjx-container")) formula.replaceWith(formula.querySelector("math"));

  // A chapter's output was not written for a slide. It gets the largest size that fits.
  const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  for (const shown of all(":is(.output, .code) .shown")) {
    let size = parseFloat(getComputedStyle(shown).fontSize);
    while (size > SMALLEST && [shown, shown.parentElement].some(spills)) shown.style.fontSize = `${--size}px`;
    shown.classList.toggle("wraps", shown.scrollWidth > shown.clientWidth + 1);
  }

  // An empty box would tell the room nothing, and print as nothing.
  if (!document.querySelector(".widget-sentence textarea")?.value) {
    document.querySelector(".widget-sentence button")?.click();
  }

  if (new URLSearchParams(location.search).has("handout")) {
    document.documentElement.classList.add("with-notes");
    document.querySelector("a.handout").remove();
    document.querySelector("a.twin").search = location.search;
  } else {
    await present();
  }
  // As in book.js, but later: a font can come while reveal.js lays the page out.
  await document.fonts.ready;
  document.querySelector("nav").style.textRendering = "geometricPrecision";
  document.documentElement.dataset.ready = "";

  async function present() {
    const inFigure = (event) => event.target.closest?.(".widget");
    // A presenter's remote sends the page keys, so they turn the slide even from a figure.
    const ways = { Escape: () => {}, PageDown: () => Reveal.next(), PageUp: () => Reveal.prev() };
    addEventListener("keydown", (event) => {
      if (!inFigure(event) || !ways[event.key] || event.isComposing) return;
      event.preventDefault();
      event.target.blur();
      ways[event.key]();
    });
    await Reveal.initialize({
      width: 1280,
      height: 720,
      margin: 0,
      maxScale: 10,
      center: false,
      hash: true,
      hashOneBasedIndex: true,
      slideNumber: "c/t",
      controlsTutorial: false,
      transition: "none",
      scrollActivationWidth: null,
      keyboardCondition: (event) => !inFigure(event),
      plugins: [RevealNotes],
    });
    const keepPlace = () => (document.querySelector("a.twin").hash = `/${Reveal.getIndices().h + 1}`);
    keepPlace();
    Reveal.on("slidechanged", () => {
      keepPlace();
      document.querySelector(".widget :focus")?.blur();
    });
  }
});

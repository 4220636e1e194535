// Draws the figure of the whole method. Its starting states come from
// book/_ext/method_data.py, its numbers from method-sums.js, its words from method-words.js.
"use strict";

(() => {
  const say = nbtextMethodWords;
  const LISTED = 12; // the most words that a sentence lists
  const FULL_BAR = Math.log(10); // a bar is full at ten to one

  // Everything goes into the page as text, never as markup.
  function add(parent, tag, className = "", textContent = "", properties = {}) {
    const element = document.createElement(tag);
    return parent.appendChild(Object.assign(element, { className, textContent }, properties));
  }

  // The Chinese edition gives the meaning of the board's English words and posts.
  const glosses = new Map(Object.entries(nbtextMethodGlosses));
  const glossed = (word) => (glosses.has(word) ? `${word}（${glosses.get(word)}）` : word);

  function addGloss(parent, field) {
    const line = add(parent, "small", "gloss");
    const show = () => (line.textContent = glosses.get(field.value.trim()) ?? "");
    field.addEventListener("input", show);
    show();
  }

  const minus = (text) => String(text).replace("-", "−");
  const plain = (x) => String(Number(x.toFixed(1)));
  const logarithm = (x) => (x === -Infinity ? "−∞" : minus(x.toFixed(2)));

  function addNumber(parent, x) {
    if (x === 0 || x >= 1e-6) return parent.append(Number(x.toPrecision(3)));
    const [digits, power] = x.toExponential(2).split("e");
    parent.append(`${digits}×10`);
    add(parent, "sup", "", minus(power));
  }

  function listed(words) {
    const rest = words.length > LISTED ? say.more(words.length) : "";
    return words.slice(0, LISTED).join(say.list) + rest;
  }

  // Only a score of 0 makes a class certain, however the posterior is rounded.
  function percent(share, certain) {
    if (certain) return `${100 * share}%`;
    if (share > 0.999) return say.over;
    return share < 0.001 ? say.under : `${(100 * share).toFixed(1)}%`;
  }

  function drawCounts(box, { classes }, { counts, totals, found }) {
    const table = add(box, "table");
    function addRow(part, name, pair, className) {
      const row = add(part, "tr", className);
      add(row, "th", "", name, { scope: "row" });
      pair.forEach((n, c) => add(row, "td", n ? `class${c}` : "nil", n));
    }
    const head = add(add(table, "thead"), "tr");
    add(head, "th", "", say.word);
    classes.forEach((name, c) => add(head, "th", `class${c}`, name));
    const body = add(table, "tbody");
    for (const word of new Set([...found.keys(), ...[...counts.keys()].sort()])) {
      if (counts.has(word)) addRow(body, glossed(word), counts.get(word), found.has(word) ? "used" : "");
    }
    addRow(add(table, "tfoot"), say.total, totals);
  }

  function drawLean(cell, classes, factor) {
    const push = Math.log(factor[1] / factor[0]);
    const c = Number(push > 0);
    const bar = add(add(cell, "span", "track"), "span", `bar class${c}`);
    bar.style.width = `${50 * Math.min(Math.abs(push) / FULL_BAR, 1)}%`;
    const ratio = Number(Math.exp(Math.abs(push)).toPrecision(3));
    const words = ratio === Infinity ? say.only(classes[c]) : say.lean(classes[c], ratio);
    add(cell, "small", "", ratio === 1 ? say.even : words);
  }

  function drawFactor(cell, { word, times, above, below, factor }, c, logs) {
    const fraction = `${plain(above[c])}/${plain(below[c])}`;
    const sign = word === null ? "" : logs ? "+ " : "× ";
    add(cell, "span", "", `${sign}${logs ? "log " : ""}${fraction}`);
    cell.append(" ");
    const value = add(cell, "span", "", "= ");
    if (logs) value.append(logarithm(Math.log(factor[c])));
    else addNumber(value, factor[c]);
    if (times > 1) add(cell, "small", "", say.times(times));
    cell.classList.toggle("zero", factor[c] === 0);
  }

  function drawSteps(box, { classes, logs }, { steps }) {
    const table = add(box, "table");
    const head = add(add(table, "thead"), "tr");
    for (const name of [say.word, say.leans]) add(head, "th", "", name);
    classes.forEach((name, c) => add(head, "th", `class${c}`, say.factor(name)));
    classes.forEach((name, c) => add(head, "th", `class${c}`, say.soFar(name, logs)));
    const body = add(table, "tbody");
    for (const step of steps) {
      const row = add(body, "tr", step.word === null ? "prior" : "");
      add(row, "th", "", glossed(step.word) ?? say.prior, { scope: "row" });
      drawLean(add(row, "td", "lean"), classes, step.factor);
      for (const c of [0, 1]) drawFactor(add(row, "td", "factor"), step, c, logs);
      for (const c of [0, 1]) {
        const cell = add(row, "td", `score class${c}`);
        if (logs) cell.append(logarithm(step.sum[c]));
        else addNumber(cell, step.product[c]);
        cell.classList.toggle("zero", logs ? step.sum[c] === -Infinity : !step.product[c]);
      }
    }
  }

  function drawSkipped(line, { unknown }) {
    if (!unknown.length) return;
    line.append(say.skipped);
    add(line, "s", "", listed(unknown.map(glossed)));
  }

  // The winner's score over the sum of both, and the two shares as a bar.
  function drawPosterior(box, { classes, logs }, { steps, posterior, winner }, shares) {
    const bar = add(box, "div", "shares");
    posterior.forEach((share, c) => (add(bar, "span", `bar class${c}`).style.width = `${100 * share}%`));
    const key = add(box, "div", "ends");
    classes.forEach((name, c) => add(key, "span", "", `${name} ${shares[c]}`));

    const { product, sum } = steps.at(-1);
    const chosen = winner ?? 0;
    const line = add(box, "p", "note division", `${say.posterior(classes[chosen])} = `);
    function addScore(c, after) {
      if (logs) add(add(line, "span", "", "e"), "sup", "", logarithm(sum[c]));
      else addNumber(line, product[c]);
      line.append(after);
    }
    addScore(chosen, " / (");
    addScore(0, " + ");
    addScore(1, ")");
  }

  function remarks({ classes, logs }, { sizes, found, steps, underflow, posterior, winner }) {
    if (!steps) return classes.filter((_, c) => !sizes[c]).map(say.emptyClass);
    const said = [];
    if (steps.length === 1) said.push(found.size ? say.allUnknown : say.emptyText);
    const { sum } = steps.at(-1);
    classes.forEach((name, c) => {
      const unseen = steps.filter((step) => !step.factor[c]).map((step) => `“${glossed(step.word)}”`);
      if (unseen.length) said.push(say.zero(name, listed(unseen)));
    });
    const lost = classes.map((name, c) => say.size(name, minus(Math.round(sum[c] / Math.LN10))));
    if (underflow.includes(true)) said.push(say.underflow(lost.filter((_, c) => underflow[c])));
    if (logs && sum.includes(-Infinity)) said.push(say.logOfZero);
    if (winner === null) said.push((posterior ? say.equal : say.nothing)(classes[0]));
    return said;
  }

  function drawVerdict(out, state, result) {
    const { steps, posterior, winner } = result;
    const headline = add(out.verdict, "p", "verdict", posterior ? say.tie : say.none);
    for (const remark of remarks(state, result)) add(out.remarks, "p", "", remark);
    if (!posterior) return;
    const { product, sum } = steps.at(-1);
    const certain = state.logs ? sum.includes(-Infinity) : product.includes(0);
    const shares = posterior.map((share) => percent(share, certain));
    drawPosterior(out.posterior, state, result, shares);
    if (winner === null) return;
    headline.textContent = say.verdict(state.classes[winner], shares[winner]);
    headline.classList.add(`class${winner}`);
  }

  function drawCuts(line, texts) {
    const cuts = texts.flatMap(nbtextMethodSums.cuts).map((pieces) => pieces.join(" / "));
    if (cuts.length) line.append(say.cut(listed(cuts)));
  }

  // The reader's changes last as long as the tab, so that Back and reloading keep them.
  function memory(name) {
    const key = `nbtext-method:${location.pathname}:${name}`;
    return {
      load() {
        try {
          return JSON.parse(sessionStorage.getItem(key));
        } catch {
          return null; // the browser forbids storage
        }
      },
      save(state) {
        try {
          sessionStorage.setItem(key, JSON.stringify(state));
        } catch {} // the figure works without it
      },
    };
  }

  // `edited` follows a change of text or setting, `rebuilt` one of the list itself.
  function addMessages(part, { messages, classes }, edited, rebuilt) {
    messages.forEach((message, i) => {
      const row = add(part, "div", "message");
      const label = add(row, "select", `class${message[1]}`, "", { ariaLabel: say.label(i + 1) });
      classes.forEach((name, c) => label.add(new Option(name, c, false, c === message[1])));
      label.onchange = () => {
        message[1] = Number(label.value);
        label.className = `class${message[1]}`;
        edited();
      };
      const typed = { value: message[0], rows: 1, ariaLabel: say.message(i + 1) };
      const text = add(row, "textarea", "", "", typed);
      text.oninput = () => {
        message[0] = text.value;
        edited();
      };
      add(row, "button", "", "×", { ariaLabel: say.remove(i + 1) }).onclick = () => {
        messages.splice(i, 1);
        rebuilt(".message button, .add", i);
      };
      addGloss(part, text);
    });
    add(part, "button", "add", say.add).onclick = () => {
      messages.push(["", 0]);
      rebuilt(".message textarea", messages.length - 1);
    };
  }

  function addSettings(part, name, state, edited) {
    const box = add(part, "div", "settings");
    const label = add(box, "label", "", say.alpha);
    const shown = add(label, "b", "", state.alpha);
    const range = { type: "range", min: 0, max: 5, step: 0.1, value: state.alpha };
    add(label, "input", "", "", range).oninput = ({ target }) => {
      shown.textContent = state.alpha = Number(target.value);
      edited();
    };
    for (const setting of ["bag", "logs"]) {
      const [legend, ...choices] = say[setting];
      const group = add(box, "fieldset");
      add(group, "legend", "", legend);
      choices.forEach((choice, on) => {
        const option = add(group, "label");
        const radio = { type: "radio", name: `${name}-${setting}`, checked: state[setting] === Boolean(on) };
        add(option, "input", "", "", radio).onchange = () => {
          state[setting] = Boolean(on);
          edited();
        };
        option.append(choice);
      });
    }
  }

  function build(root, state) {
    const name = root.dataset.case;
    root.replaceChildren();
    const [taught, counted, scored, compared] = say.titles.map((title, i) => {
      const part = add(root, "div", "part");
      add(add(part, "p", "stage"), "span", "", i + 1).after(title);
      return part;
    });
    const scroller = (part, className, ariaLabel) =>
      add(part, "div", `scroll ${className}`, "", { tabIndex: 0, role: "region", ariaLabel });

    function rebuilt(focus, index, next = state) {
      build(root, next);
      root.querySelectorAll(focus)[index].focus();
    }

    add(taught, "p", "note invite", say.invite);
    addMessages(taught, state, draw, rebuilt);
    add(taught, "button", "reset", say.reset).onclick = () =>
      rebuilt(".reset", 0, structuredClone(nbtextMethodCases[name]));
    const typed = { value: state.text, ariaLabel: say.text, rows: 1 };
    const text = add(scored, "textarea", "", "", typed);
    text.oninput = () => {
      state.text = text.value;
      draw();
    };
    addGloss(scored, text);
    addSettings(scored, name, state, draw);
    for (const field of root.querySelectorAll("input, select, textarea")) field.autocomplete = "off";

    const out = {
      blank: add(taught, "p", "note"),
      messageCuts: add(taught, "p", "note"),
      vocabulary: add(counted, "p", "note"),
      counts: scroller(counted, "counts", say.titles[1]),
      steps: scroller(scored, "steps", say.titles[2]),
      skipped: add(scored, "p", "note skipped"),
      textCuts: add(scored, "p", "note"),
      formula: add(scored, "p", "note"),
      posterior: add(compared, "div"),
      remarks: add(compared, "div", "remarks", "", { role: "status" }),
      verdict: add(root, "div", "outcome", "", { role: "status" }),
    };

    function draw() {
      const result = nbtextMethodSums.work(state);
      const { counts, sizes, steps } = result;
      for (const part of Object.values(out)) part.replaceChildren();
      if (sizes[0] + sizes[1] < state.messages.length) out.blank.append(say.blank);
      drawCuts(out.messageCuts, state.messages.map(([text]) => text));
      out.vocabulary.append(say.vocabulary(counts.size));
      drawCounts(out.counts, state, result);
      out.steps.hidden = !steps;
      if (steps) {
        drawSteps(out.steps, state, result);
        out.formula.append(say.formula(state.alpha, counts.size));
      }
      drawSkipped(out.skipped, result);
      drawCuts(out.textCuts, [state.text]);
      drawVerdict(out, state, result);
      memory(name).save(state);
    }
    draw();
  }

  for (const root of document.querySelectorAll(".widget-method")) {
    const name = root.dataset.case;
    root.classList.add("widget", "mathjax_ignore");
    build(root, memory(name).load() ?? structuredClone(nbtextMethodCases[name]));
  }
})();

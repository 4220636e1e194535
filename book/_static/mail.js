// Chapter 17's panel. book/_ext/mail_sample.py makes the sample, book/_page/mail_panel.py
// runs the reader's pieces on it, and this applies a threshold to the log odds.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const SECONDS = 120; // without progress, since training is one call of the reader's code
  const FOLDER = "../mail/"; // from Python's, which both editions share
  const { chinese, add } = nbtextPieces;
  const say = chinese
    ? {
        run: "用真实邮件训练并检验",
        about: "点击后会从本站下载一千封英文邮件：一半用来训练，一半用来检验。每封只保留开头部分，电子邮件地址和电话号码已删去。",
        licence: "来源与许可",
        loading: "正在加载邮件……",
        failed: "邮件加载失败。请检查网络连接，然后再试一次。",
        oddless: "模型里有的概率不是正数，算不出对数几率。请先让 my_train 通过练习 5.1 的检查。",
        trained: (n, words, m) => `用 ${n} 封邮件训练（词表中有 ${words} 个词元），判断了另外 ${m} 封。`,
        agrees: "my_predict 只返回类别，所以滑块用的是从训练好的模型算出的对数几率。阈值为 0 时，两者对每封邮件的判断都一致。",
        differs: (n) => `阈值为 0 时，my_predict 有 ${n} 封邮件的判断与模型的对数几率不一致。下面的数字来自模型，并不是这个 my_predict 的结果。`,
        threshold: (value) => `对数几率高于 ${value} 就判为垃圾邮件`,
        rates: { spam: "拦下的垃圾邮件", letter: "误拦的普通邮件", newsletter: "误拦的订阅邮件" },
        mistakes: { spam: "漏掉的垃圾邮件", letter: "误拦的普通邮件", newsletter: "误拦的订阅邮件" },
        count: (n, all, share) => `${n} / ${all}（${share}）`,
        range: (low, high) => `${low} 至 ${high}`,
        ranges: "每个数字下方是它的 95% 置信区间。",
        group: (name, n) => `${name}（${n}）`,
        warning: "展开下面各项，可以阅读判错的邮件，标题前的数字是它的对数几率。这些都是真实的邮件，垃圾邮件的内容可能令人不适；请不要访问其中的网址。",
      }
    : {
        run: "Train and test on real mail",
        about: "This loads a thousand messages from this site, trains on half and judges the rest. Each is cut to its opening, with e-mail addresses and phone numbers removed. ",
        licence: "Source and licence",
        loading: "Loading the mail…",
        failed: "The mail could not be loaded. Check your connection, and try again.",
        oddless: "The model has a probability that is not above 0, so it gives no log odds. Make my_train pass exercise 5.1.",
        trained: (n, words, m) => `Trained on ${n} messages, with ${words} different tokens, and judged ${m} others.`,
        agrees: "my_predict gives only a class, so the slider uses the trained model's log odds. At a threshold of 0 the two agree on every message.",
        differs: (n) => `At a threshold of 0, my_predict disagrees with the model's log odds on ${n} of the messages. The figures below are the model's, and not those of this my_predict.`,
        threshold: (value) => `Call it spam if its log odds are above ${value}`,
        rates: { spam: "Spam caught", letter: "Letters lost", newsletter: "Newsletters lost" },
        mistakes: { spam: "Spam missed", letter: "Letters lost", newsletter: "Newsletters lost" },
        count: (n, all, share) => `${n} of ${all} (${share})`,
        range: (low, high) => `${low} to ${high}`,
        ranges: "Under each figure is its 95% interval.",
        group: (name, n) => `${name} (${n})`,
        warning: "Open a list to read the mistakes, each after its log odds. This is real mail: the spam can be offensive, and its links are best left unvisited.",
      };

  // Chapter 4's drafts cannot cope with texts this long, so they never stand in.
  const choose = () => nbtextPieces.choose("5.1", "6.1");
  const percent = (share) => `${(100 * Math.max(share, 0)).toFixed(1)}%`;
  const signed = (text) => String(text).replace("-", "−");

  function wilson(n, all, z = 1.96) {
    const reach = z * Math.sqrt((n * (all - n)) / all + z ** 2 / 4);
    return [-reach, reach].map((side) => (n + z ** 2 / 2 + side) / (all + z ** 2));
  }

  function addMessage(parent, { text, odds }) {
    const item = add(parent, "details");
    const summary = add(item, "summary");
    add(summary, "b", { textContent: `${signed(odds.toFixed(1))} ` });
    add(summary, "span", { textContent: text.split("\n")[0].slice(0, 80), lang: "en" });
    add(item, "pre", { textContent: text, tabIndex: 0, lang: "en" });
    return item;
  }

  // A row of the table and a list of mistakes. Gives a function that moves their threshold.
  function addKind(table, kind, judged) {
    const spam = kind === "spam";
    const messages = judged.filter((message) => message.kind === kind);
    messages.sort((a, b) => (spam ? a.odds - b.odds : b.odds - a.odds)); // worst first
    const row = add(table, "tr");
    add(row, "th", { scope: "row", textContent: say.rates[kind] });
    const cell = add(row, "td");
    const group = add(results, "details");
    const title = add(group, "summary");
    const items = messages.map((message) => addMessage(group, message));
    return (threshold) => {
      const flagged = messages.map(({ odds }) => odds > threshold);
      const [n, all] = [flagged.filter(Boolean).length, messages.length];
      const count = say.count(n, all, percent(n / all));
      cell.textContent = count;
      add(cell, "small", { textContent: say.range(...wilson(n, all).map(percent)) });
      title.textContent = say.group(say.mistakes[kind], spam ? all - n : n);
      items.forEach((item, i) => (item.hidden = flagged[i] === spam));
      return `${say.rates[kind]} ${count}`;
    };
  }

  function showResults({ odds, differing, words }, wrong) {
    const judged = sample.test.map((message, i) => ({ ...message, odds: odds[i] }));
    tell(say.trained(sample.train.length, words.toLocaleString("en"), judged.length));
    if (wrong.length) tell(nbtextPieces.doubtful);
    if (differing) tell(say.differs(differing), "doubt");
    else tell(say.agrees, "note");

    // The slider reaches far enough to lose nothing.
    const wanted = judged.filter(({ kind }) => kind !== "spam").map(({ odds }) => odds);
    const max = Math.ceil(Math.max(20, ...wanted));
    const label = add(results, "label");
    const caption = add(label, "span");
    const slider = add(label, "input", { type: "range", min: -20, max, value: 0 });
    const table = add(add(results, "table"), "tbody");
    add(results, "p", { className: "note", textContent: say.ranges });
    add(results, "p", { textContent: say.warning });
    const kinds = Object.keys(say.rates).map((kind) => addKind(table, kind, judged));
    slider.oninput = () => {
      caption.textContent = say.threshold(signed(slider.value));
      const counts = kinds.map((move) => move(slider.valueAsNumber));
      slider.ariaValueText = [slider.value, ...counts].join("; ");
    };
    slider.oninput();
  }

  const tell = (textContent, className = "") => add(status, "p", { textContent, className });

  function only(text) {
    status.replaceChildren();
    results.replaceChildren();
    if (text) tell(text);
  }

  let sample, current, running;

  // Results are shown only while the code is their own.
  function refresh() {
    const now = JSON.stringify(choose());
    if (now === current) return results.hasChildNodes() || listPieces(choose());
    current = now;
    if (!running) only();
    listPieces(choose());
  }

  async function load() {
    only(say.loading);
    try {
      return JSON.parse(await (await nbtextPython.download(`${FOLDER}sample.json`)).text());
    } catch (error) {
      console.warn(error);
    }
  }

  async function run() {
    refresh();
    const [asked, pieces] = [current, choose()];
    // The checks have the usual time limit, so most endless loops are stopped early.
    const checked = await nbtextPython.call("pieces", "failing", pieces, only);
    if (!checked.ok) return only(checked.verdict);
    sample ??= await load();
    if (!sample) return only(say.failed);
    const request = {
      pieces,
      documents: sample.train.map(({ tokens }) => tokens),
      labels: sample.train.map(({ kind }) => Number(kind === "spam")),
      unseen: sample.test.map(({ tokens }) => tokens),
    };
    const answer = await nbtextPython.call("mail_panel", "judge", request, only, SECONDS);
    if (asked !== current) return run();
    const { ok, verdict, result, output } = answer;
    only();
    listPieces(pieces, { ...result, wrong: checked.result });
    if (!ok) tell(verdict);
    else if (result.failure) nbtextPieces.showFailure(status, result.failure, pieces);
    else if (result.oddless) tell(say.oddless);
    else showResults(result, checked.result);
    nbtextPieces.showPrinted(results, output);
  }

  const root = document.querySelector(".widget-mail");
  root.replaceChildren();
  root.classList.add("widget", "mathjax_ignore");
  const listPieces = nbtextPieces.addList(root);
  const about = add(root, "p", { className: "note", textContent: say.about });
  add(about, "a", { href: `${nbtextPython.folder}${FOLDER}LICENSE.txt`, textContent: say.licence });
  const button = add(root, "button", { type: "button", textContent: say.run });
  const status = add(root, "div", { role: "status" });
  const results = add(root, "div");

  button.onclick = () => {
    running ??= run().finally(() => (running = undefined));
  };
  document.addEventListener("nbtext-work", refresh);
  addEventListener("pageshow", refresh); // Back, from an exercise that has changed
  refresh();
});

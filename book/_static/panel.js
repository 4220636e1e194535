// Chapter 6's panel. This chooses the pieces and words the answer; book/_page/panel.py
// runs them. The first posts are from panel_data.py.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const { chinese, add, written } = nbtextPieces;
  const say = chinese
    ? {
        classes: ["正常", "辱骂"],
        posts: ["正常的帖子，每行一条", "辱骂的帖子，每行一条"],
        sentence: "要判断的句子",
        example: "你的配方是垃圾。",
        tokens: "网页里没有第 8 章的分词工具，所以每个汉字算一个词元；英文仍按单词切分。",
        run: "训练并判断",
        restore: "恢复本书的帖子",
        running: "正在运行……",
        noSentence: "请先输入一个句子，其中至少要有一个词。",
        noPosts: (name) => `两个类别都要有帖子才能训练。请至少写一条${name}的帖子。`,
        verdict: (name) => `判断结果：${name}`,
        noEvidence: "句子里的词元都没有在帖子中出现过，所以只能依据先验概率。",
        vanished: "两个得分都是 0，这个结果只是平局。练习 5.1 和 6.1 会解决这个问题。",
        key: "各词元的推力：正数支持辱骂，负数支持正常。",
        prior: "（先验）",
        unknown: (words) => `已跳过的未登录词：${words.join("、")}。`,
        trained: (posts, words) => `用 ${posts} 条帖子训练，词表中有 ${words} 个词元。`,
      }
    : {
        classes: ["fine", "abusive"],
        posts: ["Fine posts, one to a line", "Abusive posts, one to a line"],
        sentence: "Your sentence",
        example: "Your recipe is garbage.",
        tokens: "",
        run: "Train and classify",
        restore: "Restore the book's posts",
        running: "Running…",
        noSentence: "Type a sentence first, with at least one word in it.",
        noPosts: (name) => `Training needs both classes. Write at least one ${name} post.`,
        verdict: (name) => `Verdict: ${name}`,
        noEvidence: "No post has any of these words, so there is only the prior to go on.",
        vanished: "Both scores are 0, so this is only a tie. Exercises 5.1 and 6.1 cure that.",
        key: "The push of each word: above 0 for abusive, below 0 for fine.",
        prior: "(prior)",
        unknown: (words) => `Unknown, and skipped: ${words.join(", ")}. `,
        trained: (posts, words) => `Trained on ${posts} posts, with ${words} different words.`,
      };
  const bookPosts = nbtextPanelData.posts;
  const KEY = `nbtext-panel-${chinese ? "zh" : "en"}`;

  // Chapter 4's drafts stand in until their successors are written. An unsmoothed
  // model has zeros, which have no logarithm, so 4.1 never goes with 6.1.
  function choose() {
    const train = written("4.1") && !written("5.1") && !written("6.1") ? "4.1" : "5.1";
    const predict = !written("6.1") && (written("4.2") || train === "4.1") ? "4.2" : "6.1";
    return nbtextPieces.choose(train, predict);
  }

  const tell = (textContent, className = "") => add(status, "p", { textContent, className });

  function showVerdict({ label, pushes, prior, unknown, vanished, wrong, posts, words }) {
    tell(say.verdict(say.classes[label]), "verdict");
    if (wrong.length) tell(nbtextPieces.doubtful);
    if (vanished) tell(say.vanished);
    if (!pushes.length) tell(say.noEvidence);
    add(details, "p", { className: "note", textContent: say.key });
    const chips = add(details, "ul");
    for (const [word, push] of [...pushes, [say.prior, prior]]) {
      const chip = add(chips, "li", { className: push[0] === "+" ? "up" : "down" });
      chip.append(`${word} `);
      add(chip, "b", { textContent: push });
    }
    const skipped = unknown.length ? say.unknown(unknown) : "";
    add(details, "p", { className: "note", textContent: skipped + say.trained(posts, words) });
  }

  // An answer is shown only while the posts, the sentence and the code are its own.
  const request = () => ({
    pieces: choose(),
    posts: boxes.map((box) => box.value),
    sentence: sentence.value,
  });
  let current, running;

  function refresh() {
    const now = JSON.stringify(request());
    if (now === current) return status.hasChildNodes() || listPieces(choose());
    current = now;
    if (!running) status.replaceChildren();
    details.replaceChildren();
    listPieces(choose());
    restore.hidden = boxes.every((box, label) => box.value === bookPosts[label]);
  }

  function only(text) {
    status.replaceChildren();
    details.replaceChildren();
    if (text) tell(text);
  }

  async function run() {
    if (running) return;
    refresh();
    if (!sentence.value.trim()) return only(say.noSentence);
    const [asked, { pieces }] = [current, request()];
    only(say.running);
    running = true;
    const answer = await nbtextPython.call("panel", "classify", request(), only);
    running = false;
    if (!answer.ok) return only(answer.verdict);
    if (asked !== current) return run();
    const { result, output } = answer;
    only();
    listPieces(pieces, result);
    if (result.lacking === "sentence") tell(say.noSentence);
    else if ("lacking" in result) tell(say.noPosts(say.classes[result.lacking]));
    else if (result.failure) nbtextPieces.showFailure(status, result.failure, pieces);
    else showVerdict(result);
    nbtextPieces.showPrinted(details, output);
  }

  // A browser may refuse storage, and then the posts last as long as the page.
  function load() {
    try {
      return JSON.parse(localStorage.getItem(KEY));
    } catch {
      return null;
    }
  }

  function edited() {
    refresh();
    const { posts, sentence } = request();
    try {
      localStorage.setItem(KEY, JSON.stringify({ posts, sentence }));
    } catch {}
  }

  const saved = load() ?? { posts: bookPosts, sentence: say.example };
  const root = document.querySelector(".widget-panel");
  root.replaceChildren();
  root.classList.add("widget", "mathjax_ignore");
  const listPieces = nbtextPieces.addList(root);
  const form = add(root, "form", { oninput: edited });
  const field = (textContent, tag, properties) =>
    add(add(form, "label", { textContent }), tag, properties);
  const boxes = say.posts.map((text, label) =>
    field(text, "textarea", { rows: 5, value: saved.posts[label] }),
  );
  const sentence = field(say.sentence, "input", { type: "text", value: saved.sentence });
  add(form, "p", { className: "note", textContent: say.tokens });
  add(form, "button", { textContent: say.run });
  const restore = add(form, "button", { type: "button", textContent: say.restore });
  const status = add(root, "div", { role: "status" });
  const details = add(root, "div");

  form.onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  restore.onclick = () => {
    boxes.forEach((box, label) => (box.value = bookPosts[label]));
    boxes[0].focus();
    edited();
  };
  document.addEventListener("nbtext-work", refresh);
  addEventListener("pageshow", refresh); // Back, from an exercise that has changed
  refresh();
});

// "Type a sentence". The models come from book/_ext/review_models.py.
"use strict";

window.nbtextReviews = (() => {
  const folder = new URL(".", document.currentScript.src);
  const say = document.documentElement.lang.startsWith("zh")
    ? {
        label: "输入一条英文影评，或中文的酒店、图书、电脑评论",
        examples: "示例",
        classes: ["负面", "正面"],
        verdict: (name, percent) => `${name}，概率 ${percent}`,
        certain: "高于 99.9%",
        unknown: "没有认识的特征，只能按先验概率判断。",
        key: "每个特征的推力：正数支持正面，负数支持负面。",
        prior: "（先验）",
        loading: "正在加载模型……",
        failed: "模型加载失败，请再输入一次。",
        corpora: { en: "英文影评句子（词与词对）", zh: "中文评论（汉字与字对）" },
        about: (corpus, trained, accuracy, tested) =>
          `模型：朴素贝叶斯，训练数据为 ${trained} 条${corpus}。在 ${tested} 条留出文本上的准确率为 ${accuracy}。`,
      }
    : {
        label: "Review a film in English, or a hotel, book or computer in Chinese",
        examples: "Examples",
        classes: ["Negative", "Positive"],
        verdict: (name, percent) => `${name}, with probability ${percent}`,
        certain: "over 99.9%",
        unknown: "No feature is known, so the prior decides.",
        key: "Each feature's push: above 0 for positive, below 0 for negative.",
        prior: "(prior)",
        loading: "Loading the model…",
        failed: "The model did not load. Type again to retry.",
        corpora: {
          en: "English film-review sentences (words and their pairs)",
          zh: "Chinese reviews (Han characters and their pairs)",
        },
        about: (corpus, trained, accuracy, tested) =>
          `Model: naive Bayes trained on ${trained} ${corpus}. It is right on ${accuracy} of ${tested} held-out texts.`,
      };
  const EXAMPLES = [
    "A warm, funny film.",
    "A good cast, but not very funny.",
    "房间很干净，服务也很热情。",
    "這臺電腦很慢，散熱也差。",
  ];

  // The rules of nbtext/tokens.py, with each Han character as a token.
  const HAN = /\p{Script=Han}/gu;
  const raw = String.raw;
  const brackets = raw`\([\w.%-]*\)`;
  const url = raw`(?:(?:https?|ftp)://|www\.)(?:[\w.~:/?#@!$&*+,;=%-]|${brackets})*(?:[\w/=]|${brackets})`;
  const letters = raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200c\u200d]*`;
  const word = raw`${letters}(?:(?:'|(?<=[0-9])\.(?=[0-9]))${letters})*`;
  const TOKEN = new RegExp(raw`${url}|${word}|\p{Extended_Pictographic}`, "gu");

  const normalize = (text) =>
    text
      .replace(/[’‘ʼ´]/g, "'")
      .replace(/[，；！？（）™]/g, " ")
      .replace(/[\xad\u200e\u200f\u2060\ufeff\ufe00-\ufe0f]/g, "")
      .normalize("NFKC")
      .toLowerCase();

  function classify(model, text) {
    const spaced = normalize(text).replace(HAN, (c) => ` ${model.simplified[c] ?? c} `);
    const tokens = spaced.match(TOKEN) ?? [];
    const features = tokens.flatMap((t, i) => (i ? [`${tokens[i - 1]} ${t}`, t] : [t]));
    const pushes = [...new Set(features)]
      .filter((feature) => model.pushes.has(feature))
      .map((feature) => [feature, model.pushes.get(feature)]);
    const gap = pushes.reduce((sum, [, push]) => sum + push, model.prior);
    const divisor = pushes.length ? model.temperature * Math.sqrt(pushes.length) : 1;
    return { pushes, positive: 1 / (1 + Math.exp(-gap / divisor)) };
  }

  const models = {};
  const requested = new Set();

  function receive(language, data) {
    const pairs = data.features.split("\n").map((name, i) => [name, data.pushes[i]]);
    models[language] = { ...data, pushes: new Map(pairs) };
    show();
  }

  function request(language) {
    verdict.textContent = say.loading;
    if (requested.has(language)) return;
    requested.add(language);
    const script = add(document.head, "script");
    script.onerror = () => {
      requested.delete(language);
      verdict.textContent = say.failed;
    };
    script.src = new URL(`reviews-${language}.js`, folder);
  }

  // Everything goes into the page as text, never as markup.
  function add(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function addPush(feature, push) {
    const item = add(list, "li", { className: push > 0 ? "positive" : "negative" });
    item.style.setProperty("--strength", Math.min(0.06 + Math.abs(push) / 6, 0.45));
    const name = feature.replace(/(\p{Script=Han}) (?=\p{Script=Han})/u, "$1");
    add(item, "span", { textContent: `${name} ` });
    add(item, "b", { textContent: (push < 0 ? "−" : "+") + Math.abs(push).toFixed(2) });
  }

  function show() {
    for (const part of [verdict, key, list, about]) part.replaceChildren();
    delete verdict.dataset.positive;
    if (!input.value.trim()) return;
    const language = normalize(input.value).search(HAN) < 0 ? "en" : "zh";
    const model = models[language];
    if (!model) return request(language);

    const { pushes, positive } = classify(model, input.value);
    const percent = (share) => `${(100 * share).toFixed(1)}%`;
    const count = (number) => number.toLocaleString("en");
    const sure = Math.max(positive, 1 - positive);
    const name = say.classes[Number(positive > 0.5)];
    verdict.textContent = say.verdict(name, sure < 0.9995 ? percent(sure) : say.certain);
    verdict.dataset.positive = positive;
    key.textContent = pushes.length ? say.key : say.unknown;
    for (const [feature, push] of [...pushes, [say.prior, model.prior]]) addPush(feature, push);
    about.textContent = say.about(
      say.corpora[language],
      count(model.trained),
      percent(model.accuracy),
      count(model.tested),
    );
  }

  const root = document.querySelector(".widget-sentence");
  root.replaceChildren();
  root.classList.add("widget", "mathjax_ignore");
  const label = add(root, "label", { textContent: say.label });
  const input = add(label, "textarea", { rows: 2, oninput: show });
  const examples = add(root, "div", { role: "group", ariaLabel: say.examples });
  for (const text of EXAMPLES) {
    add(examples, "button", { type: "button", textContent: text }).onclick = () => {
      input.value = text;
      show();
    };
  }
  const verdict = add(root, "p", { className: "verdict", role: "status" });
  const key = add(root, "p", { className: "note" });
  const list = add(root, "ul");
  const about = add(root, "p", { className: "note" });
  return { receive };
})();

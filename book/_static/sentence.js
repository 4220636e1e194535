// "Type a sentence". The models come from book/_ext/review_models.py,
// and a text's features from features.js.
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
        unknown: "没有证据：这段文字里没有模型认识的内容，所以无法判断。",
        key: "每个词和词对的推力：正数支持正面，负数支持负面。",
        denied: "标有“(不)”或“(not)”的词位于否定词之后。",
        prior: "（先验）",
        loading: "正在加载模型……",
        failed: "模型加载失败，请再输入一次。",
        corpora: { en: "英文影评", zh: "中文评论" },
        about: (corpus, trained, accuracy, tested) =>
          `模型用 ${trained} 条${corpus}训练，在另外 ${tested} 条上的准确率为 ${accuracy}。`,
      }
    : {
        label: "Review a film in English, or a hotel, book or computer in Chinese",
        examples: "Examples",
        classes: ["Negative", "Positive"],
        verdict: (name, percent) => `${name}, with probability ${percent}`,
        certain: "over 99.9%",
        unknown: "No evidence: the model knows nothing in this text, so it has no answer.",
        key: "The push of each word and pair: above 0 for positive, below 0 for negative.",
        denied: " A word marked (not) or (不) follows a negation.",
        prior: "(prior)",
        loading: "Loading the model…",
        failed: "The model did not load. Type again to retry.",
        corpora: { en: "English film reviews", zh: "Chinese reviews" },
        about: (corpus, trained, accuracy, tested) =>
          `Trained on ${trained} ${corpus}, and right on ${accuracy} of ${tested} others. `,
      };
  const EXAMPLES = [
    "Too long, but very funny and moving.",
    "Not a good film.",
    "房间很干净，服务也很热情。",
    "這臺電腦很慢，散熱也差。",
  ];
  if (document.documentElement.lang.startsWith("zh")) EXAMPLES.push(...EXAMPLES.splice(0, 2));

  function languagesOf(text) {
    const tidy = text.normalize("NFKC").toLowerCase();
    if (!/\p{Script=Han}/u.test(tidy)) return ["en"];
    return /[a-z]/.test(tidy) ? ["en", "zh"] : ["zh"];
  }

  // With one model this is nbtext's `explain`. With two, a feature takes its push from
  // the first that knows it. The rest is the Chinese model's, whose reviews mix both.
  function classify(text, chosen) {
    const { rules, han, prior, calibration } = chosen.at(-1);
    const known = new Map();
    for (const { feature, name, denied } of nbtextFeatures.sources(text, rules, han)) {
      const model = chosen.find((model) => model.pushes.has(feature));
      if (!model) continue;
      const weight = (denied ? model.negation : 1) * model.pushes.get(feature);
      if (!known.has(feature)) known.set(feature, { weight, names: [] });
      known.get(feature).names.push(name);
    }
    if (!known.size) return null;

    const pushes = new Map();
    let total = prior;
    for (const { weight, names } of known.values()) {
      const push = weight / Math.sqrt(known.size);
      for (const name of names) pushes.set(name, (pushes.get(name) ?? 0) + push / names.length);
      total += push;
    }
    const [temperature, tail] = calibration[Number(total > 0)];
    const gap = tail * Math.asinh(total / temperature / tail);
    return { pushes, prior, positive: 1 / (1 + Math.exp(-gap)) };
  }

  const models = {};
  const requested = new Set();

  function receive(language, data) {
    const pairs = data.features.split("|").map((name, i) => [name, data.thousandths[i] / 1000]);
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

  // "NOT_very NOT_good" is shown as "(not) very good", and "不 NOT_好" as "不好".
  function readable(name, not) {
    const words = name.replaceAll(not, "").replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/u, "");
    if (!name.startsWith(not)) return words;
    return /^\p{Script=Han}/u.test(words) ? `(不)${words}` : `(not) ${words}`;
  }

  function addPush(text, push, name = "") {
    const item = add(list, "li", { className: push > 0 ? "positive" : "negative" });
    Object.assign(item.dataset, { name, push });
    item.style.setProperty("--strength", Math.min(0.06 + Math.abs(push) / 3, 0.45));
    add(item, "span", { textContent: `${text} ` });
    add(item, "b", { textContent: (push < 0 ? "−" : "+") + Math.abs(push).toFixed(2) });
  }

  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const count = (number) => number.toLocaleString("en");

  function headline(positive) {
    const sure = Math.max(positive, 1 - positive);
    const name = say.classes[Number(positive > 0.5)];
    return say.verdict(name, sure < 0.9995 ? percent(sure) : say.certain);
  }

  function show() {
    for (const part of [verdict, key, list, about]) part.replaceChildren();
    delete verdict.dataset.positive;
    if (!input.value.trim()) return;
    const languages = languagesOf(input.value);
    const missing = languages.filter((language) => !models[language]);
    if (missing.length) return missing.forEach(request);

    const chosen = languages.map((language) => models[language]);
    const answer = classify(input.value, chosen);
    verdict.textContent = answer ? headline(answer.positive) : say.unknown;
    if (!answer) return;
    verdict.dataset.positive = answer.positive;
    const { not } = chosen[0].rules;
    const denies = [...answer.pushes.keys()].some((name) => name.startsWith(not));
    key.textContent = say.key + (denies ? say.denied : "");
    for (const [name, push] of answer.pushes) addPush(readable(name, not), push, name);
    addPush(say.prior, answer.prior);
    for (const language of languages) {
      const { trained, accuracy, tested } = models[language];
      about.append(say.about(say.corpora[language], count(trained), percent(accuracy), count(tested)));
    }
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
  addEventListener("pageshow", show); // Back restores the text after this script has run
  return { receive };
})();

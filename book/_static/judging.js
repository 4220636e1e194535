// Read the numbers that a reader types, and judge them as nbtext/notebook/checks.py does.
"use strict";

const nbtextJudging = (() => {
  const WORDS = {
    en: {
      correct: "Correct.",
      wrong: (answer) => `Not yet: it is not ${answer}.`,
      blank: "Type your answer first.",
      point: "Not yet: write a decimal with a point, such as 0.25, and not with a comma.",
      count: (n) => `Not yet: give ${n === 1 ? "one number" : `${n} numbers, with a comma between`}.`,
      unread: (part) => `Not yet: “${part}” is not a number. Write one like 12, 0.25 or 1/4, with no words or other arithmetic.`,
    },
    zh: {
      correct: "回答正确。",
      wrong: (answer) => `还不对：答案不是 ${answer}。`,
      blank: "请先填写答案。",
      point: "还不对：小数请用小数点，如 0.25，不要用逗号。",
      count: (n) => `还不对：请填${n === 1 ? "一个数" : ` ${n} 个数，用逗号隔开`}。`,
      unread: (part) => `还不对：“${part}”不是一个数。请写成 12、0.25 或 1/4 这样的形式，不要带文字或其他运算。`,
    },
  }[document.documentElement.lang.slice(0, 2)];

  const DECIMAL = String.raw`[+-]?(?:(?:[1-9]\d{0,2}(?:[, _]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
  const NUMBER = new RegExp(`^(${DECIMAL})(?:/(${DECIMAL})|(%))?$`, "i");

  // NaN unless it is a decimal, a fraction or a percentage.
  function value(text) {
    const [, top, bottom, percent] = NUMBER.exec(text) ?? [];
    const plain = (digits) => Number(digits?.replace(/[, _]/g, ""));
    const result = plain(top) / (bottom ? plain(bottom) : percent ? 100 : 1);
    return Number.isFinite(result) ? result : NaN;
  }

  // Only full-width forms are narrowed: normalize("NFKC") would turn 10² into 102.
  const tidy = (typed) =>
    typed
      .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
      .replace(/[−–—]/g, "-")
      .replace(/。/g, ".")
      .replace(/\s+/g, " ")
      .replace(/ ?[/÷] ?/g, "/")
      .replace(/ %/g, "%")
      .trim()
      .replace(/(?<=.)\.$/, "")
      .replace(/^[([](.*)[)\]]$/, "$1")
      .trim();

  // {numbers}, or {problem} with a sentence. A comma is for thousands if that gives `count` numbers.
  function read(typed, count) {
    const text = tidy(typed);
    if (!text) return { problem: WORDS.blank };
    const cuts = [/\n/, /, |[;、]/, /, |[;、 ]/, /[,;、 ]/].map((between) =>
      text.split(between).map((part) => part.trim()).filter(Boolean));
    const fits = (parts) => parts.length === count && !parts.map(value).some(Number.isNaN);
    if (cuts.some(fits)) return { numbers: cuts.find(fits).map(value) };
    if (count === 1 && /^[+-]?\d+,\d+%?$/.test(text)) return { problem: WORDS.point };
    const unread = cuts.at(-1).find((part) => Number.isNaN(value(part)));
    return { problem: unread ? WORDS.unread(count === 1 ? text : unread) : WORDS.count(count) };
  }

  function show(numbers) {
    const parts = numbers.map((x) => Number(Math.abs(x) >= 1 ? x.toFixed(4) : x.toPrecision(4)));
    return parts.length > 1 ? `[${parts.join(", ")}]` : parts[0];
  }

  function judge(key, typed) {
    const { numbers, problem } = read(typed, key.right.length);
    if (problem) return { correct: false, verdict: problem };
    const agrees = (other) => other.every((x, i) => Math.abs(numbers[i] - x) <= key.within + 1e-12);
    if (agrees(key.right)) return { correct: true, verdict: WORDS.correct };
    const hint = key.mistakes.find(([wrong]) => agrees(wrong))?.[1] ?? key.hint;
    return { correct: false, verdict: `${WORDS.wrong(show(numbers))}\n${hint}` };
  }

  return { read, judge, correct: WORDS.correct };
})();

// A text's rich features, as nbtext makes them. Each part names the Python that it
// follows, and tests/browser holds it to that. The word lists, `rules`, and the
// tables for Chinese, `han`, come with a model from book/_ext/review_models.py.
"use strict";

window.nbtextFeatures = (() => {
  const raw = String.raw;
  const pattern = (source) => new RegExp(source, "gu");

  // nbtext/text/characters.py: a model brings its own kinds of character, since
  // each browser has a different Unicode.
  let patterns;
  function compile(kinds) {
    const word = `[${kinds.letter}][${kinds.inner}]*`;
    return {
      unseen: pattern(
        raw`[${kinds.ignorable}](?<![${kinds.spaceless}]\u200b)` +
          raw`(?<![^${kinds.unjoined}][\u200c\u200d])`,
      ),
      assigned: pattern(`[${kinds.assigned}]+`),
      token: pattern(
        raw`([\u4e00-\u9fd5]{1,500})|${url}|${word}(?:(?:'|(?<=[0-9])\.(?=[0-9]))${word})*` +
          `|[${kinds.han_letter}${kinds.picture}]`,
      ),
      alphanumeric: new RegExp(`^[${kinds.alphanumeric}]`, "u"),
      han: new RegExp(`^[${kinds.han}]`, "u"),
      unspaced: new RegExp(`[${kinds.kana}${kinds.spaceless}]`, "u"),
      hangul: new RegExp(`[${kinds.hangul}]`, "u"),
    };
  }
  const isAlphanumeric = (word) => patterns.alphanumeric.test(word);

  // nbtext/text/spelling.py, and keep_punctuation in signs.py
  const FOLDS = { ı: "i", أ: "ا", إ: "ا", آ: "ا", ٱ: "ا", ى: "ي", ة: "ه" };
  const UNWRITTEN = /[\u0307\u05b0-\u05bd\u05c1\u05c2\u0640\u064b-\u0655\u0670]/g;
  const folded = (word) => word.replace(UNWRITTEN, "").replace(/./g, (c) => FOLDS[c] ?? c);

  function normalize(text) {
    const gap = /:\/\/|www\./i.test(text) ? " " : "";
    return text
      .replace(/[，；！？（）]/g, (wide) => gap + wide.normalize("NFKC") + gap)
      .replace(patterns.unseen, "")
      .replace(/[’‘ʼ´]/g, "'")
      .replace(/[™\p{Surrogate}]/gu, " ")
      .replace(patterns.assigned, (run) => run.normalize("NFKC").toLowerCase());
  }

  // nbtext/text/cutting.py
  const brackets = raw`\([\w.%-]*\)`;
  const url = raw`(?:(?:https?|ftp)://|www\.)(?:[\w.~:/?#@!$&*+,;=%-]|${brackets})*(?:[\w/=]|${brackets})`;

  // book/_ext/page_splitter.py
  function cheapest(run, { costs, longest, unlisted }) {
    const best = [{ cost: 0 }];
    for (let end = 1; end <= run.length; end++) {
      best[end] = { cost: Infinity };
      for (let start = Math.max(end - longest, 0); start < end; start++) {
        const own = costs[run.slice(start, end)] ?? (start < end - 1 ? Infinity : unlisted);
        const cost = best[start].cost + own;
        if (cost < best[end].cost) best[end] = { cost, start };
      }
    }
    const words = [];
    for (let end = run.length; end; end = best[end].start) {
      words.unshift(run.slice(best[end].start, end));
    }
    return words;
  }

  // nbtext/text/signs.py
  const MARK = pattern(
    raw`([:;=]['-]?[()dp](?![a-z0-9])|<3(?![0-9.])|\^[_.-]?\^|-_-|>_<` +
      raw`|[★☆⭐]{1,10}|[\u{1f1e6}-\u{1f1ff}]{2}|[$£€¥])` +
      raw`|[.,;:!?()\n。、—–،؛؟।]|(?<= )-(?= )`,
  );

  function withSigns(text, tokens) {
    const spaced = text.replace(/(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])/g, ",");
    const marks = [...spaced.matchAll(MARK)];
    const words = [];
    let [next, covered, end] = [0, 0, 0];
    for (const token of [...tokens, ""]) {
      const lastEnd = end;
      const start = token ? text.indexOf(token, end) : text.length;
      end = start + token.length;
      for (; marks[next]?.index <= start; next++) {
        const mark = marks[next];
        const markEnd = mark.index + mark[0].length;
        if (mark.index >= lastEnd && !(start < markEnd && markEnd < end)) {
          words.push(...(mark[1] ? ["", mark[0], ""] : [""]));
          covered = markEnd;
        }
      }
      if (token && end > covered) words.push(token);
    }
    return words;
  }

  // nbtext/features.py
  function markNegation(words, { not, negators, scopeEnds, whole, scope }) {
    let left = 0;
    return words.flatMap((word) => {
      if (negators.includes(word) || word.endsWith("n't")) {
        left = scope;
        return word;
      }
      if (word[0] === "不" && word.length <= 3 && !whole.includes(word)) {
        const cut = negators.includes(word.slice(0, 2)) ? 2 : 1;
        left = scope - 1;
        return [word.slice(0, cut), not + word.slice(cut)];
      }
      if (left && isAlphanumeric(word) && !scopeEnds.includes(word)) {
        left -= 1;
        return not + word;
      }
      left = 0;
      return word;
    });
  }

  const runs = (characters, n) =>
    characters.slice(n - 1).map((_, i) => characters.slice(i, i + n).join(""));

  function pieces(word, rules) {
    if (patterns.han.test(word)) return [...word, ...runs([...word], 2)];
    if (!isAlphanumeric(word)) return /^[:;=].*-/.test(word) ? [word.replace("-", "")] : [];
    let sizes = patterns.unspaced.test(word) ? [2, 3, 4] : [4];
    if (patterns.hangul.test(word)) sizes = [1, 2, 3];
    return sizes
      .flatMap((n) => runs(["<", ...[...word].slice(0, 1000), ">"], n))
      .filter((cut) => !"<>".includes(cut))
      .map((cut) => rules.piece + cut);
  }

  function alone(word, rules) {
    if (word.startsWith(rules.not) || rules.negators.includes(word)) return [word];
    return word ? [...new Set([word, ...pieces(word, rules)])] : [];
  }

  function pairs(a, b) {
    if (!a || !b) return [];
    const across = a.at(-1) + b[0];
    return /^[\u4e00-\u9fff]{2}$/.test(across) ? [`${a} ${b}`, across] : [`${a} ${b}`];
  }

  // nbtext/text/extraction.py: each sighting of a feature, in the text's order,
  // with whether it is denied, and the word or pair of words that names it.
  function sources(text, rules, han) {
    patterns ??= compile(rules.kinds);
    const tidy = [...normalize(text)].map((c) => han?.simplified[c] ?? c).join("");
    const tokens = [...tidy.matchAll(patterns.token)].flatMap(([token, run]) =>
      run ? cheapest(run, han) : token,
    );
    const words = markNegation(withSigns(tidy, tokens).map(folded), rules);
    const named = (features, name, denied = false) =>
      features.map((feature) => ({ feature, name, denied }));
    const found = words.flatMap((word, i) => [
      ...named(pairs(words[i - 1], word), `${words[i - 1]} ${word}`),
      ...named(alone(word, rules), word),
      ...(word.startsWith(rules.not)
        ? named(alone(word.slice(rules.not.length), rules), word, true)
        : []),
    ]);
    const stated = new Set(found.filter((s) => !s.denied).map((s) => s.feature));
    return found.filter((s) => !(s.denied && stated.has(s.feature)));
  }

  return { sources };
})();

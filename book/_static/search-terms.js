// Read a query as terms, each with a pattern for all the ways in which the book writes it.
"use strict";

const nbtextTerms = (() => {
  const HAN = /\p{Script=Han}/u;
  const RUNS = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu; // no sign that a pattern would read
  const ENDING = /(?<=.{4})(ications?|ations?|ions?|ings?|i?ers?|i?ed|i?es|ian|ly|[ey])$|(?<=.{2}[^s])s$/;
  const { idle, alike, wider } = nbtextSearchWords;

  // No capitals, accents, full-width or Traditional forms. Each character keeps its place.
  const fold = (text) =>
    text.replace(/[^ -@[-~]/g, (c) => nbtextSimplified[c] ?? (/[가-힣]/.test(c) ? c : c.normalize("NFKD").toLowerCase()[0]));

  // One form for a word's endings, and for its British and American spellings.
  function stem(word) {
    const shorter = word.replace(ENDING, "");
    if (shorter !== word) return stem(shorter);
    return word.replace(/(?<=.{3})our/, "or").replace(/(?<=[iy])z/, "s").replace(/ll$/, "l");
  }

  // How many letters must be added, dropped, changed or swapped with the next.
  function distance(a, b) {
    const rows = [[...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      rows[i] = [i];
      for (let j = 1; j <= b.length; j++) {
        const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
        rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]), swapped);
      }
    }
    return rows[a.length][b.length];
  }

  // `book` is all the text, folded.
  function read(query, book) {
    const counts = new Map();
    for (const word of book.match(/[a-z][a-z0-9]*/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
    const vocabulary = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
    const stems = vocabulary.map(stem);
    const forms = (word, own = stem(word)) => vocabulary.filter((_, i) => stems[i] === own);
    function others(word) {
      const same = (name) => stem(name) === stem(word);
      return [...alike.filter((names) => names.some(same)), ...wider.filter(([name]) => same(name))].flat();
    }

    // A long word may be written apart, as "stopwords" and "tfidf" are.
    function spellings(word) {
      if (HAN.test(word)) return word;
      const joined = word.replaceAll(" ", "");
      const apart = joined.length > 4 ? [...joined.replace(/s$/, "")].join("[- ]?") + "s?" : word;
      return `(?<![a-z0-9])(?:${[...forms(joined), apart].join("|")})(?![a-z0-9])`;
    }
    const pattern = (word) => `(?:${[...new Set([word, ...others(word)])].map(spellings).join("|")})`;
    const known = (word) => new RegExp(pattern(word)).test(book);

    // The commonest word that is a slip or two away, or that starts like this.
    function nearest(word) {
      if (!/^[a-z]{4,}$/.test(word)) return undefined;
      const within = (slips, part = word) =>
        vocabulary.find((other) => Math.abs(other.length - part.length) <= slips && distance(part, other) <= slips);
      const near = within(1) ?? vocabulary.find((other) => other.startsWith(word));
      return near || word.length < 7 ? near : (within(2) ?? within(1, word.replace(ENDING, "")));
    }

    // The browser's dictionary lacks the field's words, and cuts them into characters.
    function belongTogether(parts) {
      if (!parts.every((part) => HAN.test(part) === HAN.test(parts[0]))) return false;
      const whole = parts.join(HAN.test(parts[0]) ? "" : " ");
      if (others(whole).length) return true;
      if (parts.some((part) => idle.has(part))) return false;
      if (!HAN.test(whole)) return parts.length === 2 && /^[a-z]{2,} [a-z]{2,}$/.test(whole) && counts.has(parts.join(""));
      return parts.filter((part) => part.length > 1).length < 2 && book.includes(whole);
    }

    const cutter = new Intl.Segmenter("zh", { granularity: "word" });
    const pieces = (fold(query.normalize("NFKC")).match(RUNS) ?? [])
      .flatMap((run) => (HAN.test(run) ? [...cutter.segment(run)].map((part) => part.segment) : [run]))
      .slice(0, 20)
      .map((piece) => piece.slice(0, 40));
    const words = [];
    while (pieces.length) {
      const length = [4, 3, 2].find((n) => n <= pieces.length && belongTogether(pieces.slice(0, n))) ?? 1;
      words.push(pieces.splice(0, length).reduce((a, b) => (HAN.test(a) ? a + b : `${a} ${b}`)));
    }
    const onlyIdle = words.every((word) => idle.has(word));
    // A term has no `word` if the book has nothing like it.
    return words.map((typed) => {
      const isIdle = !onlyIdle && idle.has(typed);
      const word = isIdle || known(typed) ? typed : nearest(typed);
      return { typed, word, idle: isIdle, pattern: pattern(word ?? typed) };
    });
  }

  return { fold, read, HAN };
})();

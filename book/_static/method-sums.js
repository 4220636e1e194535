// The arithmetic of the figure of the whole method: multinomial naive Bayes with two
// classes. A pair such as `prior` has class 0 first. method.js draws the result.
"use strict";

window.nbtextMethodSums = (() => {
  const WORD = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}]\p{M}*(?:'(?=\p{L}))?)+/gu;
  const UNSPACED = /\p{Script=Han}{3,}/gu; // most Chinese words have one character or two
  const SMALLEST_EXACT = 2 ** -1022; // below this a float loses digits, and then is 0
  const ROUNDING = 1e-9; // log scores that are this close are equal
  const cutter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });
  const both = (each) => [0, 1].map(each);

  function cut(run) {
    return cutter ? Array.from(cutter.segment(run), (piece) => piece.segment) : [...run];
  }

  // Each run of Chinese that `words` has to cut, as its pieces.
  function cuts(text) {
    return (text.match(UNSPACED) ?? []).map(cut).filter((pieces) => pieces.length > 1);
  }

  function words(text) {
    const tidy = text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
    return tidy.replace(UNSPACED, (run) => cut(run).join(" ")).match(WORD) ?? [];
  }

  function tally(text, bag) {
    const times = new Map();
    for (const word of words(text)) times.set(word, bag ? (times.get(word) ?? 0) + 1 : 1);
    return times;
  }

  // A message with no words is one that the reader has yet to write, and is left out.
  function count({ messages, bag }) {
    const [counts, totals, sizes] = [new Map(), [0, 0], [0, 0]];
    for (const [text, label] of messages) {
      const found = tally(text, bag);
      if (found.size) sizes[label] += 1;
      for (const [word, times] of found) {
        if (!counts.has(word)) counts.set(word, [0, 0]);
        counts.get(word)[label] += times;
        totals[label] += times;
      }
    }
    return { counts, totals, sizes };
  }

  // The prior and each known word, with the product and the sum of logarithms so far.
  function multiply({ counts, totals, sizes }, found, alpha) {
    const [steps, product, sum] = [[], [1, 1], [0, 0]];
    function step(word, times, above, below) {
      const factor = both((c) => above[c] / below[c]);
      for (const c of [0, 1]) {
        for (let i = 0; i < times; i++) product[c] *= factor[c];
        sum[c] += times * Math.log(factor[c]);
      }
      steps.push({ word, times, above, below, factor, product: [...product], sum: [...sum] });
    }
    step(null, 1, sizes, both(() => sizes[0] + sizes[1]));
    const below = both((c) => totals[c] + alpha * counts.size);
    for (const [word, times] of found) {
      if (counts.has(word)) step(word, times, both((c) => counts.get(word)[c] + alpha), below);
    }
    return steps;
  }

  // `posterior` is null where it would be 0/0, and `winner` is null for any tie.
  function decide({ product, sum }, logs) {
    const underflow = both((c) => !logs && product[c] < SMALLEST_EXACT && sum[c] > -Infinity);
    const [first, second] = logs ? sum : product.map(Math.log);
    const top = Math.max(first, second);
    if (top === -Infinity) return { underflow, posterior: null, winner: null };
    const shifted = [Math.exp(first - top), Math.exp(second - top)];
    const posterior = shifted.map((each) => each / (shifted[0] + shifted[1]));
    const winner = Math.abs(first - second) < ROUNDING ? null : Number(second > first);
    return { underflow, posterior, winner };
  }

  // There are no `steps` until each class has a message.
  function work(state) {
    const model = count(state);
    const found = tally(state.text, state.bag);
    const unknown = [...found.keys()].filter((word) => !model.counts.has(word));
    if (model.sizes.includes(0)) return { ...model, found, unknown };
    const steps = multiply(model, found, state.alpha);
    return { ...model, found, unknown, steps, ...decide(steps.at(-1), state.logs) };
  }

  return { cuts, work };
})();

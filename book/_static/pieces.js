// window.nbtextPieces: the reader's functions from chapters 3 to 6, as both panels choose
// and show them. book/_page/pieces.py joins them, and panel_data.py gives their addresses.
"use strict";

window.nbtextPieces = (() => {
  const chinese = document.documentElement.lang.startsWith("zh");
  const say = chinese
    ? {
        pieces: "分类器的四个部分",
        exercise: (number) => `练习 ${number}`,
        yours: "用的是你写的。",
        books: "你还没有写，暂用本书的。",
        wrong: "用的是你写的，但它还没有通过检查。",
        unused: "你已写好，但其他部分没有调用它。",
        failed: "你写的这个函数出错了。",
        doubtful: "有的函数还没有通过检查，这个结果未必正确。",
        raised: (name, number) => `你在练习 ${number} 中写的 ${name} 出错了：`,
        misled: "你写的函数给出的结果，本书的函数无法使用。请先让它们通过各自的检查。",
        gave: (name, number) => `你在练习 ${number} 中写的 ${name} 返回的结果不符合题目的要求：`,
        missing: (name, number) => `练习 ${number} 的代码里没有名为 ${name} 的函数。`,
        printed: "你的代码打印的内容",
      }
    : {
        pieces: "The four pieces",
        exercise: (number) => `exercise ${number}`,
        yours: "Yours.",
        books: "The book's, until you write yours.",
        wrong: "Yours, but it has not passed its check.",
        unused: "Yours, but no other piece called it.",
        failed: "Yours, and it failed.",
        doubtful: "A piece does not pass its check yet, so this may be wrong.",
        raised: (name, number) => `Your ${name}, from exercise ${number}, failed:`,
        misled: "The book's pieces cannot use what yours gave them. Make yours pass their checks.",
        gave: (name, number) =>
          `Your ${name}, from exercise ${number}, did not return what is asked for. It gave:`,
        missing: (name, number) => `Your code in exercise ${number} has no function ${name}.`,
        printed: "What your code printed",
      };

  // The reader's code, or null if it is no more than the exercise's first line.
  function written(exercise) {
    const code = nbtextWork.get(exercise)?.answer ?? "";
    const bare = code.replace(/#.*/g, "").trim();
    return /^(def .*:\s*(\.\.\.|pass)?)?$/.test(bare) ? null : code;
  }

  function choose(train, predict) {
    const chosen = Object.entries({ make_vocabulary: "3.1", to_vector: "3.2", train, predict });
    return Object.fromEntries(
      chosen.map(([name, exercise]) => [name, { exercise, code: written(exercise) }]),
    );
  }

  // Everything goes into the page as text, never as markup.
  function add(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function fill(list, pieces, { wrong, unused = [], failure } = {}) {
    list.replaceChildren();
    for (const [name, { exercise, code }] of Object.entries(pieces)) {
      let state = "yours";
      if (unused.includes(name)) state = "unused";
      if (wrong?.includes(name) ?? !nbtextWork.get(exercise)?.solved) state = "wrong";
      if (failure?.[0] === name) state = "failed";
      if (code === null) state = "books";
      const item = add(list, "li", { className: state });
      add(item, "code", { textContent: `my_${name}` });
      item.append(chinese ? "（" : " (");
      add(item, "a", { href: nbtextPanelData.addresses[exercise], textContent: say.exercise(exercise) });
      item.append(chinese ? "）：" : "): ");
      add(item, "span", { textContent: say[state] });
    }
  }

  // Gives a function that fills the list with the pieces, and with how each fared.
  const addList = (parent) => fill.bind(null, add(parent, "ol", { ariaLabel: say.pieces }));

  function showFailure(parent, [name, kind, what], pieces) {
    if (pieces[name].code === null) return add(parent, "p", { textContent: say.misled });
    add(parent, "p", { textContent: say[kind](`my_${name}`, pieces[name].exercise) });
    if (what) add(parent, "pre", { textContent: what });
  }

  function showPrinted(parent, output) {
    if (!output) return;
    add(parent, "p", { className: "note", textContent: say.printed });
    add(parent, "pre", { textContent: output, tabIndex: 0 });
  }

  const { doubtful } = say;
  return { chinese, doubtful, written, choose, add, addList, showFailure, showPrinted };
})();

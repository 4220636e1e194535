// CodeMirror in place of a <textarea>. The build bundles this as window.nbtextEditor,
// and book/_static/python.css gives it its colours.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

let count = 0;

export function replace(textarea, onRun, keys) {
  // The classes stop MathJax from reading the code's dollar signs as maths.
  const box = document.createElement("div");
  box.className = "python-editor tex2jax_ignore mathjax_ignore";
  const help = document.createElement("p");
  Object.assign(help, { className: "python-keys", id: `python-keys-${++count}`, textContent: keys });
  const [label] = textarea.labels;
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent: box,
    doc: textarea.value,
    selection: { anchor: textarea.selectionStart, head: textarea.selectionEnd },
    extensions: [
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      highlightSpecialChars(),
      lineNumbers(),
      history(),
      keymap.of([
        { key: "Shift-Enter", run },
        indentWithTab,
        // Otherwise Esc would first drop a selection, and Tab would still indent.
        ...defaultKeymap.filter(({ key }) => key !== "Escape"),
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": textarea.getAttribute("aria-label") ?? label.textContent,
        "aria-describedby": help.id,
        tabindex: "0", // shows accessibility checkers that a keyboard can scroll a long line
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || textarea.value === state.doc.toString()) return;
        textarea.value = state.doc.toString();
        textarea.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ],
  });
  // The theme's shortcuts, such as / for search, spare a textarea but not an editor.
  box.addEventListener("keydown", (event) => event.stopPropagation());
  label?.addEventListener("click", () => view.focus());
  box.append(help);
  const focused = document.activeElement === textarea;
  textarea.after(box);
  textarea.style.display = "none";
  if (focused) view.focus();
  return {
    setValue(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },
  };
}

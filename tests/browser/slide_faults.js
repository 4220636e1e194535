// What is wrong with the look of each slide of an open deck, as lines of text.
() => {
  const found = [];
  for (const [index, sheet] of document.querySelectorAll(".sheet").entries()) {
    Reveal.slide(index);
    const fault = (words) => found.push(`slide ${index + 1}: ${words}`);
    const all = (selector) => [...sheet.querySelectorAll(selector)];

    for (const box of [sheet, ...all(".body, .words, .shown, .widget, :not(.widget *):is(pre, .math.block)")]) {
      const over = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
      // A formula's box is a little lower than its strokes.
      const slack = box.matches(".words, .math") && box.scrollWidth <= box.clientWidth + 1 ? 12 : 2;
      if (over > slack) fault(`overflows by ${over} px (${box.className || box.localName})`);
    }

    for (const part of all(":not(mjx-container *, svg *, sup, sub, option)")) {
      const text = [...part.childNodes].find((node) => node.nodeType === 3 && node.data.trim());
      const least = part.closest(".widget") ? 18 : part.closest(".shown") ? 20 : 28;
      const size = parseFloat(getComputedStyle(part).fontSize) * (part.matches(".words code, .words code *") ? 1 / 0.9 : 1);
      if (text && part.checkVisibility() && size < least - 0.1) fault(`tiny text, ${size} px (${text.data.trim()})`);
    }

    // In a chapter a figure is 520 pixels wide. Under 440, its labels cannot be read.
    for (const image of all("img")) {
      const width = Math.min(image.clientWidth, (image.clientHeight * image.naturalWidth) / image.naturalHeight);
      if (!(width >= 440)) fault(`small figure, ${Math.round(width)} px wide`);
    }

    const copy = sheet.parentElement.cloneNode(true);
    if (copy.querySelector("merror")) fault("bad formula");
    copy.querySelectorAll("pre, code, .shown, mjx-container, math").forEach((part) => part.remove());
    const raw = copy.textContent.match(/\\[a-z(\[]+|\$|\*\*/);
    if (raw) fault(`raw markup (${raw[0]})`);
  }
  return found;
}

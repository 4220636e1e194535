"use strict";

// A page opened from a file cannot fetch the excerpts for its search results.
if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;

// Let the keyboard reach whatever scrolls sideways, once it is unfolded or typeset.
addEventListener("DOMContentLoaded", () => {
  const article = document.querySelector("article");
  if (!article) return; // the search page has none
  const boxes = "pre, .text_html, .pst-scrollable-table-container, div.math, mjx-container";
  new ResizeObserver(() => {
    for (const box of article.querySelectorAll(boxes)) {
      if (box.scrollWidth > box.clientWidth + 1 && box.clientWidth) box.tabIndex = 0;
    }
  }).observe(article);
});

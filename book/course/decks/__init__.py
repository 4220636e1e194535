"""Turn the Markdown in book/course/slides into the site's reveal.js decks."""

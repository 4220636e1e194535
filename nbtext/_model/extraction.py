"""One model's route from a text to its words, and from those to its features."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from nbtext import features
from nbtext._model.splitter import Splitter
from nbtext._plumbing import signs, spelling
from nbtext.tokens import ngrams

KINDS: dict[str, Callable[[list[str]], list[str]]] = {
    "rich": features.rich,
    "ngrams": ngrams,
    "words": list,
}


@dataclass(frozen=True)
class Extractor:
    splitter: Splitter
    kind: str
    counts: str
    negation: float = 1.0  # what a denied feature counts for

    def words(self, text: str) -> list[str]:
        """The tokens or, for rich features, what `features.rich` takes."""
        return self.read(text)[2]

    def read(self, text: str) -> tuple[str, list[str], list[str]]:
        """The tidied text, its tokens, and its words."""
        if self.kind != "rich":
            tidy, tokens = self.splitter.split(text)
            return tidy, tokens, tokens
        tidy, tokens = self.splitter.split(signs.keep_punctuation(text))
        words = signs.with_signs(tidy, tokens)
        if spelling.foldable(tidy):
            tidy, words = spelling.folded(tidy), [spelling.folded(w) for w in words]
        return tidy, tokens, features.mark_negation(words)

    def features(self, words: list[str]) -> tuple[list[str], list[str]]:
        """The features that count 1, and the others, which count `negation`."""
        stated, denied = KINDS[self.kind](words), []
        if self.kind == "rich" and self.negation:
            denied = features.denied(words)
            if self.negation == 1:
                stated, denied = stated + denied, []
            elif denied:
                also_stated = set(stated)
                denied = [f for f in denied if f not in also_stated]
        if self.counts == "set":
            return list(dict.fromkeys(stated)), list(dict.fromkeys(denied))
        return stated, denied

    def sources(self, words: list[str]) -> Iterator[tuple[str, bool, str, int, int]]:
        """Each feature, whether it is denied, its name, and the words that gave it.

        A rich feature is named by those words, and any other by itself.
        """
        make, is_rich = KINDS[self.kind], self.kind == "rich"
        alone = [make([word]) for word in words]
        for i, word in enumerate(words):
            for feature in alone[i]:
                yield feature, False, word if is_rich else feature, i, i + 1
            for feature in features.denied([word]) if is_rich and self.negation else []:
                yield feature, self.negation != 1, word, i, i + 1
        for i in range(len(words) - 1):
            pair = words[i : i + 2]
            extra = make(pair)
            for feature in alone[i] + alone[i + 1]:
                extra.remove(feature)
            for feature in extra:
                yield feature, False, " ".join(pair) if is_rich else feature, i, i + 2

    def spans(self, text: str, values: list[float]) -> list[tuple[str, float]]:
        """The text in parts, given a value for each word. The rest of it gets 0.

        It stays as it was typed, unless tidying it moved its characters.
        """
        tidy, _, words = self.read(text)
        shown = text if len(text) == len(tidy) else tidy
        plain = [word.removeprefix(features.NOT) for word in words]
        spans, done = [], 0
        for (start, end), value in zip(signs.locate(tidy, plain), values, strict=True):
            spans += [(shown[done:start], 0.0), (shown[start:end], value)]
            done = end
        return [span for span in [*spans, (shown[done:], 0.0)] if span[0]]

"""The key to chapter 3: vocabularies and vectors."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from nbtext.notebook.keys import Exercise, Function, Number

_VOCABULARY = {"bread": 0, "is": 1, "oven": 2}


def _numbered(words: Iterable[str], first: int = 0) -> dict[str, int]:
    return {word: column for column, word in enumerate(words, first)}


def _once(words: Iterable[str]) -> int:
    return list(Counter(words).values()).count(1)


EXERCISES: dict[int, Exercise] = {
    1: Function(
        [
            ([["my", "oven"], ["my", "bread"]], {"bread": 0, "my": 1, "oven": 2}),
            ([["so", "so", "flat"], []], {"flat": 0, "so": 1}),
        ],
        (
            "The documents come split. Sort the set of their words, and number it.",
            "传入的文档已经切分好了。把其中的词收进集合，排序后再编号。",
        ),
        [
            (
                lambda documents: sorted(set(chain(*documents))),
                "Those are the right words. Now give each its column, in a dictionary.",
                "词找对了。接下来用字典给每个词配上列号。",
            ),
            (
                lambda documents: _numbered(dict.fromkeys(chain(*documents))),
                "The words are numbered as they turn up. Sort them first.",
                "现在的编号依据的是词出现的先后。请先排序。",
            ),
            (
                lambda documents: _numbered(sorted(chain(*documents))),
                "A repeated word is using up two columns. Remove the repeats first.",
                "重复的词占了两列。请先去重。",
            ),
            (
                lambda documents: _numbered(sorted(set(chain(*documents))), 1),
                "A column is a position in a vector, and Python counts those from 0.",
                "列号就是在向量中的位置，Python 的位置从 0 数起。",
            ),
            (
                lambda documents: dict(enumerate(sorted(set(chain(*documents))))),
                "The dictionary is back to front: we look up a word to get its column.",
                "字典的键和值反了：应当由词查出列号。",
            ),
        ],
    ),
    2: Function(
        [
            (["oven", "bread"], _VOCABULARY, [1, 0, 1]),
            (["is", "is"], _VOCABULARY, [0, 1, 0]),
            (["my", "oven"], _VOCABULARY, [0, 0, 1]),
            ([], {"flat": 0, "so": 1}, [0, 0]),
        ],
        (
            "Start with a 0 for each word of the vocabulary that is passed in.",
            "先按传入的词表，给每个词准备一个 0。",
        ),
        [
            (
                lambda document, vocabulary: [document.count(w) for w in vocabulary],
                "A set of words records whether a word is there, not how often.",
                "词集模型只记录词是否出现，不记录出现了几次。",
            ),
            (
                lambda document, vocabulary: [int(w in vocabulary) for w in document],
                "The vector needs a place for each word of the vocabulary.",
                "词表中的每个词，在向量中都要有一个位置。",
            ),
            (
                lambda document, vocabulary: [
                    int(column in [vocabulary[w] for w in document])
                    for column in vocabulary.values()
                ],
                "A word outside the vocabulary has no column. Ask before you look.",
                "词表之外的词没有列号。查列号之前，先判断它在不在词表中。",
            ),
        ],
    ),
    3: Number(
        2,
        0,
        (
            "At which positions is the product of the two vectors not 0?",
            "两个向量在哪些位置上的乘积不为 0？",
        ),
        [
            (
                12,
                "That adds the two vectors. Multiply them, position by position.",
                "这是把两个向量相加了。应当把对应位置上的数相乘。",
            ),
            (
                10,
                "That counts the words in either post. What is 1 times 0?",
                "这样算，只在其中一条帖子里出现的词也算进去了。1 乘以 0 等于多少？",
            ),
            (
                1,
                "The vectors were made from tokens, and tokens are in lower case.",
                "向量是由词元得到的，而词元都已转成小写。",
            ),
        ],
    ),
    4: Function(
        [
            ([["a", "b"], ["a", "c", "c"]], 2 / 3),
            ([["a"], ["a"]], 0),
            ([["a", "b", "c"], ["a", "b"], ["d", "a"]], 1 / 2),
        ],
        (
            "Count the documents that hold each word. What share of the counts are 1?",
            "数一数每个词出现在几篇文档中。计数为 1 的词占多大比例？",
        ),
        [
            (
                lambda ds: _once(chain(*ds)) / len(set(chain(*ds))),
                "A word that one document repeats is still in only one document.",
                "一个词即使在同一篇文档里反复出现，也只算出现在一篇文档中。",
            ),
            (
                lambda ds: _once(chain(*map(set, ds))),
                "That is how many there are. What share of the vocabulary is it?",
                "这是这类词的个数。它们在词表中占多大比例？",
            ),
            (
                lambda ds: _once(chain(*map(set, ds))) / sum(map(len, ds)),
                "Divide by the number of distinct words, not the length of the texts.",
                "分母应当是不同的词的个数，而不是文本的总长度。",
            ),
            (
                lambda ds: 100 * _once(chain(*map(set, ds))) / len(set(chain(*ds))),
                "Give a share between 0 and 1, not a percentage.",
                "请填写 0 到 1 之间的比例，不要写成百分数。",
            ),
            (
                lambda ds: round(_once(chain(*map(set, ds))) / len(set(chain(*ds))), 2),
                "That is the right share. Return it without rounding.",
                "比例算对了。请直接返回，不要四舍五入。",
            ),
        ],
    ),
}

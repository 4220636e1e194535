"""The key to chapter 17."""

from nbtext.notebook.keys import Choice, Exercise, Function, Number


def _above(values: list[float], threshold: float) -> int:
    return sum(value > threshold for value in values)


def _rest(values: list[float], threshold: float) -> int:
    return len(values) - _above(values, threshold)


EXERCISES: dict[int, Exercise] = {
    1: Number(
        0.179,
        0.006,
        (
            "Count the flagged messages of each kind. Together they are the folder.",
            "先算出每种邮件各被拦下多少封，它们合起来就是整个文件夹。",
        ),
        [
            (
                0.024,
                "That divides by all your mail, or all your wanted mail. Divide by "
                "the number of messages in the spam folder.",
                "这是拿全部邮件或全部正常邮件做了分母。分母应当是文件夹里的邮件数。",
            ),
            (
                0.821,
                "That is the precision: the share of the folder that is spam.",
                "这是精确率，即文件夹里垃圾邮件所占的比例。",
            ),
            (
                0.218,
                "The folder holds the lost letters as well as the spam.",
                "文件夹里不只有垃圾邮件，还有被错拦的信。",
            ),
            (
                18,
                "A share lies between 0 and 1. If that is a percentage, divide by 100.",
                "比例应在 0 到 1 之间。如果这是百分数，请除以 100。",
            ),
            (
                19,
                "That is how many wanted messages are in the folder. What share of "
                "the folder are they?",
                "这是文件夹里正常邮件的封数。它们占整个文件夹的多大比例？",
            ),
        ],
    ),
    2: Function(
        [
            ([-9, -3, 12], [-1, 2, 30, 40, 50], 5, 50, 52),
            ([-9, 7], [7, 8, 20], 7, 10, 1),
            ([1, 2], [3], 0, 20, 40),
        ],
        (
            "Count the ham above the threshold, and the spam that is not above it. "
            "Only the first count is multiplied by the price.",
            "数出高于阈值的正常邮件，以及不高于阈值的垃圾邮件。只有前者要乘以代价。",
        ),
        [
            (
                lambda ham, spam, t, price: _above(ham, t) + price * _rest(spam, t),
                "The price belongs to a lost letter, not to a missed spam.",
                "price 是丢一封信的代价，不是漏掉一封垃圾邮件的代价。",
            ),
            (
                lambda ham, spam, t, price: price * _above(ham, t) + _above(spam, t),
                "Spam above the threshold is caught, and costs nothing.",
                "高于阈值的垃圾邮件已被拦下，没有代价。",
            ),
            (
                lambda ham, spam, t, price: (
                    price * sum(x >= t for x in ham) + sum(x < t for x in spam)
                ),
                "A message exactly at the threshold is not flagged.",
                "恰好等于阈值的邮件不会被拦下。",
            ),
            (
                lambda ham, spam, t, price: (
                    price * _above(ham, t) + sum(x < t for x in spam)
                ),
                "A spam exactly at the threshold is missed too.",
                "恰好等于阈值的垃圾邮件也会漏掉。",
            ),
        ],
    ),
    3: Number(
        12,
        0,
        (
            "Each word takes 4 from the log odds. When are they no longer above 7?",
            "每个词使对数几率降低 4。添到第几个词，它才不再高于 7？",
        ),
        [
            (
                11,
                "That leaves the log odds at 8. Is the message flagged?",
                "这时对数几率是 8，邮件会不会被拦下？",
            ),
            (11.25, "He can add only whole words.", "词只能整个地添。"),
            (
                13,
                "He need only reach the threshold, which is not 0.",
                "他只需降到阈值，而阈值不是 0。",
            ),
        ],
    ),
    4: Choice(
        "b",
        {
            "a": (
                "A bag of words would. What does `columns_of` do with a repeat?",
                "词袋模型才会这样。`columns_of` 是怎样处理重复的词的？",
            ),
            "c": (
                "The word was not in the message before. Does its first copy count?",
                "邮件里原先没有这个词。它第一次出现时算不算数？",
            ),
        },
    ),
}

"""The key to chapter 2: densities and conditional independence."""

from math import log

from nbtext.notebook.keys import Choice, Exercise, Function, Number

EXERCISES: dict[int, Exercise] = {
    1: Number(
        (1, 1 + log(9) / 2),
        0.01,
        (
            "Set prior times bell curve equal for the two classes, and take "
            "logarithms. The terms in x squared cancel.",
            "令两个类别的“先验概率 × 钟形曲线”相等，再取对数，x 的平方项就消掉了。",
        ),
        [
            (
                (1, 1),
                "The prior is a factor of each score, so it moves the boundary.",
                "先验概率是得分的一个因子，所以会使边界移动。",
            ),
            (
                (1, 1 - log(9) / 2),
                "When abuse is rare, should a post need more shouting to be flagged, "
                "or less? See which prior went with which curve.",
                "辱骂帖变得罕见时，叫嚷程度的门槛应该提高还是降低？"
                "看看先验概率与曲线有没有配错。",
            ),
            (
                (1, 1 + log(9)),
                "The direction is right. Expand (x - 2) squared again, and see what "
                "multiplies x.",
                "方向对了。请重新展开 (x - 2) 的平方，看看 x 的系数是多少。",
            ),
            (
                (1, 1 + log(9, 10) / 2),
                "Use the natural logarithm, ln or np.log, and not the one to base 10.",
                "要用自然对数（ln 或 np.log），不要用以 10 为底的对数。",
            ),
            (
                (1, 1 + log(10) / 2),
                "The prior of the fine class is 0.9, not 1.",
                "正常类的先验概率是 0.9，不是 1。",
            ),
        ],
    ),
    2: Function(
        [(0.75, 1, 0.75), (0.75, 2, 0.9), (0.5, 10, 0.5), (0.4, 3, 8 / 35)],
        (
            "With equal priors, the likelihoods stand in the ratio p to 1 - p. "
            "What does each copy do to each score?",
            "先验概率相等时，两个似然之比是 p : (1 - p)。每多一个副本，"
            "两个得分各会怎样变化？",
        ),
        [
            (
                lambda p, copies: p**copies,
                "That is one class's score. The other class hears the copies too, and "
                "the two posteriors must add up to 1.",
                "这只是一个类别的得分。副本对另一个类别同样起作用，"
                "而且两个后验概率之和必须为 1。",
            ),
            (
                lambda p, _: p,
                "A sensible model would say that. Naive Bayes multiplies in one more "
                "factor for each copy: it does not add them, or ignore them.",
                "合理的模型确实会这样回答。但每多一个副本，朴素贝叶斯就多乘一个因子，"
                "既不是相加，也不会置之不理。",
            ),
            (
                lambda p, copies: p**copies / (p**copies + 1 - p),
                "Each copy multiplies the scores of both classes.",
                "每多一个副本，两个类别的得分都要多乘一个因子。",
            ),
        ],
    ),
    3: Choice(
        "a",
        {
            "b": (
                "A copy favours the class that the original favours. Which class "
                "does noise favour? Picture its two bell curves.",
                "原特征指向哪个类别，副本就指向哪个类别。噪声又指向哪个类别呢？"
                "想一想它的两条钟形曲线。",
            ),
            "c": (
                "Only the ratio of the scores matters. What does a factor that is "
                "nearly the same in both do to that ratio?",
                "起作用的只是两个得分之比。给二者乘上几乎相同的因子，比值会怎样变化？",
            ),
        },
    ),
    4: Choice(
        "b",
        {
            "a": (
                "It would, if it knew the true correlations. How many must it now "
                "estimate from about 200 posts in each class?",
                "如果知道真实的相关系数，它确实会赢。可现在每个类别只有约 200 条帖子，"
                "它要估计多少个相关系数？",
            ),
            "c": (
                "Count what each model has to estimate: a few numbers for each "
                "feature, or one for each pair. Each estimate is a little wrong.",
                "数一数两个模型各要估计多少个数：一个模型只需为每个特征估计几个数，"
                "另一个却要为每一对特征估计一个数。每个估计值都有些误差。",
            ),
        },
    ),
}

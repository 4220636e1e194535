// Words that the search passes over, and words that it takes for one another.
"use strict";

const nbtextSearchWords = {
  // What a question is made of, apart from its subject.
  idle: new Set(
    `a about an and are as at be between by can could define definition did difference do does explain
    explained for from get has have how i if in into is it its me mean meaning means my need of on or please
    s should so t tell that the there this to use using versus vs want was we what whats when where which who
    why will with work works would you your
    的 了 吗 呢 啊 是 在 和 与 或 把 给 用 做 要 有 我 你 它 这 那 个 该 能 会 叫 请 啥 怎 么 办 样 何 为 来 才
    什么 甚么 什么是 为什么 为何 如何 怎么 怎样 怎么样 怎么办 哪里 哪些 哪个 何谓 请问 我的 我们 我要 我想 可以
    应该 需要 使用 进行 一个 一下 这个 是否 意思 含义 定义 区别 解释 介绍 关于 原理`.split(/\s+/),
  ),
  // Names that other books and other regions use. The glossary's own names need no entry.
  alike: [
    "rule, theorem, law",
    "jieba, 结巴",
    "scikit learn, sklearn",
    "install, setup, set up",
    "command line, cli, terminal",
    "sheet, spreadsheet, workbook, excel, xlsx",
    "laplace, add one, additive, lidstone",
    "unknown word, unseen word, oov, out of vocabulary",
    "logarithm, log",
    "maximum likelihood, mle",
    "support vector machine, svm",
    "imbalanced, unbalanced, rare class",
    "corpus, corpora, dataset",
    "matrix, matrices",
    "accuracy, accurate",
    "false alarm, false positive",
    "概率, 机率",
    "贝叶斯, 贝氏, 贝式",
    "朴素, 单纯",
    "数据, 资料",
    "文件, 档案",
    "算法, 演算法",
    "信息, 资讯",
    "分词, 切词, 断词",
    "表格, 工作簿, 试算表, excel",
    "逻辑回归, 逻辑斯蒂回归, 逻辑斯谛回归, 罗吉斯回归",
    "阈值, 门槛值, 阀值",
  ].map((names) => names.split(", ")),
  // The first word finds the others, but they do not find it.
  wider: [
    "classify, label",
    "tokenise, token",
    "spreadsheet, csv",
    "分类, 标注, 加上标签",
    "表格, csv, 原表",
    "失败, 错误, 问题",
    "评估, 评价, evaluation",
  ].map((names) => names.split(", ")),
};

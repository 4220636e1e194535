format: jb-book
root: index
parts:
  - caption: 入门
    chapters:
      - file: 00-ten-minutes
  - caption: 第一部分：方法
    chapters:
      - file: 01-bayes-rule
      - file: 02-points
      - file: 03-word-vectors
      - file: 04-training
      - file: 05-smoothing
      - file: 06-underflow
      - file: 07-bag-of-words
      - file: 08-chinese
  - caption: 第二部分：应用
    chapters:
      - file: 09-evaluation
      - file: 10-better
      - file: 11-your-data
  - caption: 第三部分：进阶
    chapters:
      - file: 12-odds
      - file: 13-features
      - file: 14-logistic
      - file: 15-moderation
      - file: 16-few-labels
  - caption: 第四部分：项目
    chapters:
      - file: 17-spam
  - caption: 补充实验
    chapters:
      - file: notes-09-evaluation
      - file: notes-12-odds
      - file: notes-13-features
      - file: notes-14-logistic
      - file: notes-15-moderation
      - file: notes-16-few-labels
  - caption: 附录
    chapters:
      - file: install
      - file: command-line
      - file: data
      - file: formulas
      - file: glossary
      - file: teachers

format: jb-book
root: book/index
parts:
  - caption: Start
    chapters:
      - file: book/00-ten-minutes
  - caption: "Part I: The method"
    chapters:
      - file: book/01-bayes-rule
      - file: book/02-points
      - file: book/03-word-vectors
      - file: book/04-training
      - file: book/05-smoothing
      - file: book/06-underflow
      - file: book/07-bag-of-words
      - file: book/08-chinese
  - caption: "Part II: Using it"
    chapters:
      - file: book/09-evaluation
      - file: book/10-better
      - file: book/11-your-data
  - caption: "Part III: Going further"
    chapters:
      - file: book/12-odds
      - file: book/13-features
      - file: book/14-logistic
      - file: book/15-moderation
      - file: book/16-few-labels
  - caption: "Part IV: A project"
    chapters:
      - file: book/17-spam
  - caption: Notes
    chapters:
      - file: book/notes-09-evaluation
      - file: book/notes-12-odds
      - file: book/notes-13-features
      - file: book/notes-14-logistic
      - file: book/notes-15-moderation
      - file: book/notes-16-few-labels
  - caption: Reference
    chapters:
      - file: book/install
      - file: book/api
      - file: book/command-line
      - file: book/benchmarks
      - file: book/data
      - file: book/formulas
      - file: book/glossary
      - file: book/teachers
      - file: book/harrington

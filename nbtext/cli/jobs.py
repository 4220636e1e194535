"""What each command does, as a function that a notebook can call too.

They can be imported from `nbtext` itself. Their `reading` options are those of
`read_corpus`. Each returns a `Report`, which prints as the command does.
"""

from nbtext.jobs.evaluating import evaluate_file
from nbtext.jobs.labelling import label_file
from nbtext.jobs.reports import Report
from nbtext.jobs.reviewing import review_file
from nbtext.jobs.training import train_file

__all__ = ["Report", "evaluate_file", "label_file", "review_file", "train_file"]

# %% text opening
# %% given data
import csv

import numpy as np

from nbtext import metrics
from nbtext.models import MultinomialNB
from nbtext.tokens import tokenize
from nbtext.vectors import build_vocabulary, set_of_words

with open("messages.csv", encoding="utf-8-sig", newline="") as file:
    rows = list(csv.DictReader(file))
documents = [tokenize(row["text"]) for row in rows]
labels = [row["label"] for row in rows]

for row in rows[:8]:
    print(*row.values(), sep=" | ")


# %% text colleague
# %% given colleague
def held_out_answers(documents, labels, groups):
    X, y = set_of_words(documents, build_vocabulary(documents)), np.array(labels)
    answers = np.empty_like(y)
    for training, held_out in metrics.folds(groups):
        known = X[training].sum(axis=0) > 0
        model = MultinomialNB(alpha=1).fit(X[training][:, known], y[training])
        answers[held_out] = model.predict(X[held_out][:, known])
    return answers.tolist()


claimed = held_out_answers(documents, labels, range(len(rows)))
print("Accuracy: {:.1%}".format(metrics.accuracy(labels, claimed)))

# %% text 1
# %% answer 1
majority_baseline = None
class_recalls = None
neglected_class = None
# BEGIN SOLUTION
majority_baseline = max(map(labels.count, set(labels))) / len(labels)
names, matrix = metrics.confusion_matrix(labels, claimed)
class_recalls = {n: float(matrix[i, i] / matrix[i].sum()) for i, n in enumerate(names)}
neglected_class = min(class_recalls, key=class_recalls.get)
# END SOLUTION

# %% check 1
assert 0 < majority_baseline < 1
assert set(class_recalls) == set(labels)
assert neglected_class in labels
print("The form is right. The values are checked in marking.")


# %% text 2
# %% answer 2
def agreement(groups, labels):
    # BEGIN SOLUTION
    from collections import Counter
    from math import comb

    pairs = sum(comb(size, 2) for size in Counter(groups).values())
    alike = Counter(zip(groups, labels, strict=True))
    return sum(comb(size, 2) for size in alike.values()) / pairs if pairs else None
    # END SOLUTION


# %% check 2
four = ["billing", "billing", "repairs", "lost"]
assert abs(agreement(["R1", "R1", "R1", "R2"], four) - 1 / 3) < 1e-9
print("This example passes.")


# %% text 3
# %% answer 3
def telltales(documents, labels, at_least):
    # BEGIN SOLUTION
    seen_in = {}
    for document, label in zip(documents, labels, strict=True):
        for word in set(document):
            seen_in.setdefault(word, []).append(label)
    return {
        word: found[0]
        for word, found in sorted(seen_in.items())
        if len(found) >= at_least and len(set(found)) == 1
    }
    # END SOLUTION


# %% check 3
three = [["card", "twice"], ["card", "twice", "bag"], ["tyre", "twice"]]
assert telltales(three, ["billing", "billing", "repairs"], 2) == {"card": "billing"}
print("This example passes.")

# %% text 4
# %% answer 4
leaky_column = None
leaky_word = None
# BEGIN SOLUTION
by_column = {c: [row[c] for row in rows] for c in ["rider", "bike", "station"]}
leaky_column = max(by_column, key=lambda column: agreement(by_column[column], labels))
suspects = telltales(documents, labels, 20)
leaky_word = max(suspects, key=lambda word: sum(f"[{word}]" in r["text"] for r in rows))
# END SOLUTION

# %% check 4
assert leaky_column in ["rider", "bike", "station"]
assert any(leaky_word in document for document in documents)
print("The form is right. The values are checked in marking.")


# %% text 5
# %% answer 5
def honest_accuracy(documents, labels, groups, banned):
    # BEGIN SOLUTION
    cleaned = [[word for word in each if word != banned] for each in documents]
    right = np.array(held_out_answers(cleaned, labels, groups)) == np.array(labels)
    return float(right.mean()), *metrics.bootstrap(right, groups)
    # END SOLUTION


# %% check 5
twenty = [["card"], ["tyre"]] * 10
truth = ["billing", "repairs"] * 10
assert tuple(honest_accuracy(twenty, truth, list(range(20)), "bag")) == (1, 1, 1)
twenty = [["card"], ["card", "tyre"]] * 10
accuracy, low, high = honest_accuracy(twenty, truth, list(range(20)), "tyre")
assert accuracy <= 0.5
print("This example passes.")


# %% text 6
# %% answer 6
def macro_interval(labels, answers, groups, draws):
    # BEGIN SOLUTION
    members = {}
    for label, answer, group in zip(labels, answers, groups, strict=True):
        members.setdefault(group, []).append((label, answer == label))
    scores = []
    for drawn in draws:
        hits = {}
        for group in drawn:
            for label, hit in members[group]:
                hits.setdefault(label, []).append(hit)
        scores.append(np.mean([np.mean(each) for each in hits.values()]))
    return tuple(np.percentile(scores, [2.5, 97.5]).tolist())
    # END SOLUTION


# %% check 6
truth = ["billing", "billing", "billing", "repairs"]
guesses = ["billing", "billing", "repairs", "repairs"]
ends = macro_interval(truth, guesses, ["R1", "R1", "R2", "R2"], [["R1", "R2"]])
assert np.allclose(ends, [5 / 6, 5 / 6])
print("This example passes.")

# %% text 7
# %% written 7
# %% rubric rubric
# %% text closing

# %% text opening
# %% given data
import csv

MU = ...

with open("messages.csv", encoding="utf-8-sig", newline="") as file:
    weeks = {}
    for row in csv.DictReader(file):
        message = (row["label"], row["text"].split())
        weeks.setdefault(int(row["week"]), []).append(message)

for label, words in weeks[1][:5]:
    print(label, "|", *words)


# %% text 1
# %% answer 1
def learn(model, batch):
    # BEGIN SOLUTION
    texts = dict(model["texts"])
    counts = {label: dict(bag) for label, bag in model["counts"].items()}
    for label, words in batch:
        texts[label] = texts.get(label, 0) + 1
        bag = counts.setdefault(label, {})
        for word in words:
            bag[word] = bag.get(word, 0) + 1
    return {"texts": texts, "counts": counts}
    # END SOLUTION


# %% check 1
before = {"texts": {"billing": 1}, "counts": {"billing": {"card": 1}}}
after = learn(before, [("billing", ["card", "twice"]), ("repairs", ["tyre"])])
assert after["texts"] == {"billing": 2, "repairs": 1}
assert after["counts"] == {"billing": {"card": 2, "twice": 1}, "repairs": {"tyre": 1}}
assert before == {"texts": {"billing": 1}, "counts": {"billing": {"card": 1}}}
print("This example passes.")


# %% text 2
# %% answer 2
def forget(model, label, words):
    # BEGIN SOLUTION
    texts = dict(model["texts"])
    counts = {name: dict(bag) for name, bag in model["counts"].items()}
    if label not in texts:
        raise ValueError(label)
    bag = counts[label]
    for word in words:
        if word not in bag:
            raise ValueError(word)
        bag[word] -= 1
        if bag[word] == 0:
            del bag[word]
    texts[label] -= 1
    if texts[label] == 0:
        if bag:
            raise ValueError(label)
        del texts[label], counts[label]
    return {"texts": texts, "counts": counts}
    # END SOLUTION


# %% check 2
before = {"texts": {"billing": 2}, "counts": {"billing": {"card": 2, "twice": 1}}}
after = forget(before, "billing", ["card", "twice"])
assert after == {"texts": {"billing": 1}, "counts": {"billing": {"card": 1}}}
print("This example passes.")


# %% text 3
# %% answer 3
def smooth(counts, mu):
    # BEGIN SOLUTION
    pooled = {}
    for bag in counts.values():
        for word, count in bag.items():
            pooled[word] = pooled.get(word, 0) + count
    everything = sum(pooled.values())
    likelihood = {}
    for label, bag in counts.items():
        size = sum(bag.values())
        likelihood[label] = {
            word: (bag.get(word, 0) + mu * pooled[word] / everything) / (size + mu)
            for word in pooled
        }
    return likelihood
    # END SOLUTION


# %% check 3
table = smooth({"billing": {"card": 3}, "repairs": {"tyre": 1}}, 2)
assert abs(table["billing"]["card"] - 0.9) < 1e-9
assert abs(table["billing"]["tyre"] - 0.1) < 1e-9
assert abs(table["repairs"]["card"] - 0.5) < 1e-9
print("This example passes.")


# %% text 4
# %% answer 4
def follow(prior, likelihood, words):
    # BEGIN SOLUTION
    from math import exp, log

    scores = {label: log(share) for label, share in prior.items()}
    path = [dict(prior)]
    for word in words:
        for label in scores:
            scores[label] += log(likelihood[label].get(word, 1))
        top = max(scores.values())
        weights = {label: exp(score - top) for label, score in scores.items()}
        path.append(
            {c: weight / sum(weights.values()) for c, weight in weights.items()}
        )
    return path
    # END SOLUTION


# %% check 4
table = {"billing": {"card": 0.9, "tyre": 0.1}, "repairs": {"card": 0.3, "tyre": 0.7}}
steps = follow({"billing": 0.25, "repairs": 0.75}, table, ["card", "hello", "card"])
assert [round(step["billing"], 6) for step in steps] == [0.25, 0.5, 0.5, 0.75]
print("This example passes.")


# %% text 5
# %% answer 5
def fewest_to_flip(prior, likelihood, words, verdict):
    # BEGIN SOLUTION
    from math import log

    known = [word for word in words if word in likelihood[verdict]]
    needed = []
    for rival in prior.keys() - {verdict}:
        pushes = [log(likelihood[verdict][w] / likelihood[rival][w]) for w in known]
        lead = log(prior[verdict] / prior[rival]) + sum(pushes)
        for deleted, push in enumerate(sorted(pushes, reverse=True), 1):
            lead -= push
            if lead < 0:
                needed.append(deleted)
                break
    return min(needed, default=None)
    # END SOLUTION


# %% check 5
table = {"billing": {"card": 0.9, "tyre": 0.1}, "repairs": {"card": 0.3, "tyre": 0.7}}
shares = {"billing": 0.6, "repairs": 0.4}
assert fewest_to_flip(shares, table, ["tyre", "card", "card", "card"], "billing") == 2
assert fewest_to_flip(shares, table, ["card"], "billing") is None
print("This example passes.")

# %% text 6
# %% given 6
URGENT_PERCENT = ...
IN_URGENT = ...
IN_OTHERS = ...
MISS_COST = ...

# %% answer 6
alarm_threshold = None
repeats_needed = None
# BEGIN SOLUTION
alarm_threshold = 1 / (1 + MISS_COST)
odds = URGENT_PERCENT / (100 - URGENT_PERCENT)
repeats_needed = 0
while odds / (1 + odds) <= alarm_threshold:
    odds *= IN_URGENT / IN_OTHERS
    repeats_needed += 1
# END SOLUTION

# %% check 6
assert 0 < alarm_threshold < 1
assert repeats_needed == int(repeats_needed)
print("The form is right. The values are checked in marking.")

# %% text together
# %% check together
report = "Week {}: {:.0%} right, with {} classes known"
desk = learn({"texts": {}, "counts": {}}, weeks[1])
for week in range(2, 7):
    seen = sum(desk["texts"].values())
    shares = {label: count / seen for label, count in desk["texts"].items()}
    table = smooth(desk["counts"], MU)
    right = 0
    for label, words in weeks[week]:
        posterior = follow(shares, table, words)[-1]
        verdict = max(posterior, key=posterior.get)
        right += verdict == label
    print(report.format(week, right / len(weeks[week]), len(shares)))
    desk = learn(desk, weeks[week])

print(*words)
print("Verdict:", verdict)
print("Words to delete:", fewest_to_flip(shares, table, words, verdict))
undone = forget(learn(desk, [("lost", ["hello"])]), "lost", ["hello"])
print("Forgetting undoes learning:", undone == desk)

# %% text closing

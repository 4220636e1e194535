import numpy as np
import pytest
from scipy.sparse import csr_matrix
from sklearn import naive_bayes
from sklearn.base import clone
from sklearn.model_selection import cross_val_predict

from nbtext import BernoulliNB, GaussianNB, MultinomialNB
from nbtext.models import softmax

MODELS = [MultinomialNB, BernoulliNB, GaussianNB]
COUNT_MODELS = MODELS[:2]


def sample(classes, seed=0):
    rng = np.random.default_rng(seed)
    return rng.poisson(0.7, (90, 12)), rng.choice(list("abcdefg")[:classes], 90)


# Manning, Raghavan and Schütze, Introduction to Information Retrieval, 13.1, 13.2.
@pytest.mark.parametrize(
    ("model", "cap", "expected"),
    [
        (MultinomialNB, 9, [81 / 268912, 8 / 59049]),
        (BernoulliNB, 9, [81 / 15625, 16 / 729]),
        (MultinomialNB, 1, [1 / 576, 2 / 729]),
    ],
)
def test_published_example(model, cap, expected):
    X = [[1, 2, 0, 0, 0, 0], [0, 2, 0, 0, 1, 0], [0, 1, 0, 1, 0, 0], [0, 1, 1, 0, 0, 1]]
    fitted = model().fit(np.minimum(X, cap), list("AAAB"))
    scores = fitted.predict_joint_log_proba(np.minimum([[0, 3, 1, 0, 0, 1]], cap))
    assert np.exp(scores[0]) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize("classes", [2, 3, 7])
@pytest.mark.parametrize(
    ("model", "settings", "form"),
    [(GaussianNB, {}, np.array)]
    + [
        (model, {"alpha": alpha}, form)
        for model in COUNT_MODELS
        for alpha, form in [(1.0, np.array), (0.03, csr_matrix)]
    ],
)
def test_matches_scikit_learn(model, settings, form, classes):
    (X, y), (new, _) = sample(classes), sample(classes, seed=1)
    ours = model(**settings).fit(form(X), y)
    theirs = getattr(naive_bayes, model.__name__)(**settings).fit(X, y)
    assert ours.predict(form(new)).tolist() == theirs.predict(new).tolist()
    for method in ["predict_joint_log_proba", "predict_proba"]:
        a, b = getattr(ours, method)(form(new)), getattr(theirs, method)(new)
        np.testing.assert_allclose(a, b, rtol=1e-12, atol=1e-9)


@pytest.mark.parametrize("model", COUNT_MODELS)
def test_batches_add_up_even_when_they_bring_new_classes(model):
    X, y = sample(4)
    batched = model()
    for rows in np.array_split(np.argsort(y)[::-1], 5):
        batched.partial_fit(X[rows], y[rows])
    whole = model().fit(X, y)
    assert batched.classes_.tolist() == list("abcd")
    np.testing.assert_allclose(batched.predict_proba(X), whole.predict_proba(X))


@pytest.mark.parametrize("model", COUNT_MODELS)
def test_count_errors(model):
    for alpha in [0, -1, np.nan, np.inf]:
        with pytest.raises(ValueError, match="alpha"):
            model(alpha).fit([[1], [2]], [0, 1])
    for form in [np.array, csr_matrix]:
        with pytest.raises(ValueError, match="negative"):
            model().fit(form([[1], [-2]]), [0, 1])


@pytest.mark.parametrize("model", MODELS)
def test_shared_errors(model):
    with pytest.raises(ValueError, match="not fitted"):
        model().predict([[1]])
    with pytest.raises(ValueError, match="one label per row"):
        model().fit([[1], [2]], [0, 1, 1])
    with pytest.raises(ValueError, match="NaN"):
        model().fit([[1], [np.nan]], [0, 1])
    with pytest.raises(ValueError, match="missing label"):
        model().fit([[1], [2]], [0, None])
    with pytest.raises(ValueError, match="2 columns"):
        model().fit([[1], [2]], [0, 1]).predict([[1, 2]])


def test_softmax_survives_scores_that_underflow():
    assert softmax([-1000, -1000 - np.log(3)]) == pytest.approx([0.75, 0.25])


@pytest.mark.parametrize("model", MODELS)
def test_labels_are_kept_as_they_are_or_refused(model):
    X = [[5, 0, 0], [0, 5, 0], [0, 0, 5]]
    for y in [[2**63 + 1, 2**63, -1], [2**70, 2**70 + 1, 0], ["a", "a\0", "b" * 99]]:
        assert model().fit(X, y).predict(X).tolist() == y
    with pytest.raises(ValueError, match="missing label"):
        model().fit(X, ["a", np.nan, "b"])
    with pytest.raises(TypeError, match="same type"):
        model().fit(X, ["1", 1, "b"])


@pytest.mark.parametrize("model", [MultinomialNB(0.5), BernoulliNB(2), GaussianNB()])
def test_scikit_learn_tools(model):
    (X, y), twin = sample(3), clone(model)
    assert twin is not model and vars(twin) == vars(model)
    theirs = getattr(naive_bayes, type(model).__name__)(**model.get_params())
    ours, expected = (cross_val_predict(m, X, y) for m in (model, theirs))
    assert ours.tolist() == expected.tolist()


@pytest.mark.parametrize("name", ["MultinomialNB", "BernoulliNB", "GaussianNB"])
def test_scikit_learn_can_score_the_models(name):
    from sklearn import model_selection, naive_bayes, pipeline, preprocessing

    from nbtext import models

    X = np.random.default_rng(0).poisson(1, (60, 5))
    y = np.where(X[:, 0] > X[:, 1], "a", "b")

    def scores(model):
        steps = pipeline.make_pipeline(preprocessing.MaxAbsScaler(), model)
        folds = model_selection.cross_val_score(model, X, y, error_score="raise")
        return [*folds, steps.fit(X, y).score(X, y)]

    assert scores(getattr(models, name)()) == scores(getattr(naive_bayes, name)())

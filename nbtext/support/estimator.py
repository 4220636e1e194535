"""What scikit-learn's tools ask of a model, without depending on scikit-learn."""

from inspect import signature
from typing import Any, Self


class Estimator:
    _takes_texts = False

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings, as scikit-learn's tools ask for them."""
        return {name: getattr(self, name) for name in signature(type(self)).parameters}

    def set_params(self, **settings: Any) -> Self:
        """Change settings, to take effect at the next `fit`."""
        names = tuple(self.get_params())
        if unknown := settings.keys() - set(names):
            raise ValueError(f"No setting is called {min(unknown)}: try {names}.")
        vars(self).update(settings)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # only scikit-learn calls this

        texts = self._takes_texts
        return utils.Tags(
            estimator_type="classifier",
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags(),
            input_tags=utils.InputTags(two_d_array=not texts, string=texts),
        )

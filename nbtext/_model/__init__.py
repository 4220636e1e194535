"""The insides of `TextClassifier`."""

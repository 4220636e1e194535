"""Going downhill by L-BFGS: gradient descent that learns the curvature on its way.

SciPy's version spends as long on its own bookkeeping as on our gradients, and
keeps every core busy while it does.
"""

from collections.abc import Callable, Iterator

import numpy as np


def descend(
    loss_and_gradient: Callable[[np.ndarray], tuple[float, np.ndarray]], x: np.ndarray
) -> Iterator[np.ndarray]:
    """Ever better points from `x`, until the loss stops falling."""
    loss, gradient = loss_and_gradient(x)
    history: list[tuple[np.ndarray, np.ndarray, float]] = []
    while (steepness := _dot(gradient, gradient)) > 1e-12:
        step = -_newton(gradient, history) if history else -gradient / steepness**0.5
        for _ in range(20):
            new_loss, new_gradient = loss_and_gradient(x + step)
            if new_loss < loss + 1e-4 * _dot(gradient, step):
                break
            step /= 3
        else:
            return
        change = new_gradient - gradient
        if (curvature := _dot(step, change)) > 0:
            history = [*history[-3:], (step, change, curvature)]
        x, loss, gradient = x + step, new_loss, new_gradient
        yield x


def _newton(
    gradient: np.ndarray, history: list[tuple[np.ndarray, np.ndarray, float]]
) -> np.ndarray:
    """The gradient over the curvature that the last few steps have shown."""
    result, parts = gradient.copy(), []
    for step, change, curvature in reversed(history):
        parts.append(_dot(step, result) / curvature)
        result -= parts[-1] * change
    _, change, curvature = history[-1]
    result *= curvature / _dot(change, change)
    for step, change, curvature in history:
        result += (parts.pop() - _dot(change, result) / curvature) * step
    return result


def _dot(a: np.ndarray, b: np.ndarray) -> float:
    return float(np.einsum("i,i", a.ravel(), b.ravel()))  # `@` would start threads

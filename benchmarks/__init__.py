"""nbtext beside scikit-learn. Run it with `make bench`."""

"""The four jobs on files: train, label, evaluate and review. See `nbtext.cli.jobs`."""

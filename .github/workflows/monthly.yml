# Notices a dependency that no longer installs. It has a file of its own because
# GitHub disables a scheduled workflow, with all its triggers, after 60 quiet days.
name: Monthly

on:
  schedule:
    - cron: "17 4 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/run

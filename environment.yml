name: nbtext
channels:
  - conda-forge
dependencies:
  - python=3.12  # Binder's default is too old
  - nodejs  # to build the site, and to fetch chapter 17's mail
  - pip
  # From the lock, not from conda-forge, whose builds resolve to other versions.
  - pip:
      - -r requirements.lock
      - -e .

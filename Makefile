PYTHON ?= python3
PORT ?= 8000
READY := .venv/.ready
LOWEST := .venv/lowest
GRADER := .venv/course
WITH_GRADER := PYTHONPATH="$(CURDIR)/$(GRADER)" PATH="$(CURDIR)/$(GRADER)/bin:$$PATH"
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Idle threads spin, which slows parallel tests and counts as a benchmark's time.
export OMP_NUM_THREADS := 1
export OPENBLAS_NUM_THREADS := 1
PARALLEL := -n auto --maxprocesses 4
# pip would compile on one core, and the packages' own tests too. Like pip, we go on if
# a file does not compile.
COMPILE := .venv/bin/python -W ignore -m compileall -qq -j 0 -x /tests/
BUILD := .venv/bin/jupyter-book build . -W -n --keep-going
FETCH := .venv/bin/python book/_ext/python_files.py
# For work that can go on without the mail, and so without Node.js or a network.
TRY_FETCH := $(if $(shell command -v npm),$(FETCH) || echo "Only chapter 17 needs that.")
SLOW := book/test_build.py book/test_rerun.py package/test_classifier.py \
	package/test_cli.py package/test_datasets.py package/test_jobs.py \
	package/test_review.py package/test_saving.py package/test_splitter.py

.PHONY: book serve node fetch pdf quick chapter test site browser wheel bare lowest \
	bench lint outputs sync lab lock course mark assignments

book: node $(READY)
	$(BUILD)

# A page that is opened from disk cannot run Python. This builds only if there is no site.
serve: $(READY)
	@test -f _build/html/_static/python/sizes.json || $(MAKE) book
	.venv/bin/python -m http.server --bind 127.0.0.1 --directory _build/html $(PORT)

# The build checks this too, but only after the packages are installed.
node:
	@$(if $(shell command -v npm),:,$(error Fetching for the site or chapter 17 \
		needs Node.js 18 or later, with npm: \
		get it from nodejs.org, or with apt install npm, brew install node or conda install nodejs))

# Fill node_modules, unless it already holds what is pinned.
fetch: node $(READY)
	@$(FETCH)

# This and browser need Chromium or Chrome: on PATH, or named by the CHROMIUM setting.
pdf: export NBTEXT_PDF := 1
pdf: node $(READY)
	$(BUILD)
	.venv/bin/python -m tools.pdf

# Without nbval, and without the SLOW tests, which start programs or train many models.
quick: lint fetch
	.venv/bin/pytest -q $(PARALLEL) nbtext tests $(addprefix --ignore=tests/,$(SLOW))

# One chapter in both editions, such as N=05. Its tests are named after it.
chapter: NAME = $(basename $(notdir $(wildcard book/$(N)-*.ipynb)))
chapter: FILES = $(wildcard $(foreach d,book book/zh,$d/$(NAME).ipynb $d/solutions/$(NAME).ipynb))
chapter: $(READY) $(if $(filter 17,$(N)),fetch)
	$(if $(NAME),,$(error Give a chapter's two digits, as in: make chapter N=05))
	.venv/bin/ruff check $(FILES)
	.venv/bin/ruff format --check $(FILES)
	.venv/bin/pytest --nbval -q $(PARALLEL) --dist loadscope $(FILES) tests/book \
		-k "$(NAME) or [$(N:0%=%)."

# loadscope keeps a notebook's cells in one process.
test: fetch
	.venv/bin/pytest --nbval -q $(PARALLEL) --dist loadscope

# Readers get a site with a repository's buttons. GitHub Actions sets the real name.
site browser: export GITHUB_REPOSITORY ?= owner/name
site: pdf

# worksteal keeps neighbouring tests in one process, where they share trained models.
browser: site
	.venv/bin/pytest -q $(PARALLEL) --dist worksteal tests/browser

# The students' notebooks and the teacher's marking files: see book/teachers.md.
course: export AS_TYPED := $(value SEED)
course: $(GRADER)/.ready
	$(if $(value SEED),,$(error Give a seed that students cannot guess, as in: make course SEED=...))
	@$(WITH_GRADER) .venv/bin/python -m book.course.assignments write -- "$$AS_TYPED"

mark: export AS_TYPED := $(value SUBMISSIONS)
mark: $(GRADER)/.ready
	$(if $(and $(ASSIGNMENT),$(SUBMISSIONS)),,$(error Give both, as in: \
		make mark ASSIGNMENT=1 SUBMISSIONS=~/handed-in))
	@$(WITH_GRADER) .venv/bin/python -m book.course.assignments mark \
		$(if $(CELL_SECONDS),--seconds "$$CELL_SECONDS") -- "$$ASSIGNMENT" "$$AS_TYPED"

# The tests of those two, which need nbgrader.
assignments: $(GRADER)/.ready
	$(WITH_GRADER) .venv/bin/pytest -q $(PARALLEL) tests/assignments

# Build the wheel into dist, and try it with only its base dependencies. The trial
# imports few of their modules, so pip need not compile them all.
wheel: $(READY)
	rm -rf dist
	.venv/bin/python -m pip wheel -q --no-deps -w dist .
	PIP_COMPILE=false .venv/bin/python -m tools.try_install dist/*.whl

# Run a downloaded chapter in a bare Jupyter, which installs the last commit with git.
bare: $(READY)
	PYTHONPATH=book/_ext .venv/bin/python -m tools.try_notebook

# Test the package on the oldest Python and dependencies that pyproject.toml allows.
lowest: fetch
	.venv/bin/python -m pip install -q uv
	.venv/bin/uv venv -q --clear --python 3.11 $(LOWEST)
	.venv/bin/uv pip compile pyproject.toml --resolution lowest-direct --no-deps -q \
		--python $(LOWEST) -o $(LOWEST)/pins.txt
	.venv/bin/uv pip install -q --python $(LOWEST) -c $(LOWEST)/pins.txt -e ".[dev]"
	$(LOWEST)/bin/pytest -q nbtext tests/package

# CORPORA names folders of corpora, and ONLY some sections: see book/benchmarks.md.
bench: $(READY)
	.venv/bin/python -m benchmarks $(CORPORA) $(if $(ONLY),--only $(ONLY))

lint: $(READY)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

# Refresh stored outputs: all, or those of NOTEBOOKS="book/05-smoothing.ipynb".
outputs: $(READY) $(if $(NOTEBOOKS),$(if $(findstring 17-,$(NOTEBOOKS)),fetch),fetch)
	.venv/bin/python -m tools.refresh $(NOTEBOOKS)
	.venv/bin/python -m tools.translation

# Generate the notebooks in book/zh, and record the pages or cells in TRANSLATED.
sync: $(READY)
	@$(TRY_FETCH)
	.venv/bin/python -m tools.translation --translated $(TRANSLATED)

lab: $(READY)
	@$(TRY_FETCH)
	JUPYTER_CONFIG_PATH="$(CURDIR)/.jupyter" .venv/bin/jupyter lab book/index.ipynb

lock: $(READY)
	.venv/bin/python -m pip install -q uv
	.venv/bin/uv pip compile pyproject.toml --extra dev --universal -q \
		--python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		-o requirements.lock
	.venv/bin/python -m tools.wheels

$(READY): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else \
		"nbtext needs Python 3.11 to 3.14. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	@echo "Installing the locked packages into .venv. This takes a minute or two."
	.venv/bin/python -m pip install -q --no-deps --no-compile -r requirements.lock -e .
	@$(COMPILE) .venv/lib || true
	touch $@

$(GRADER)/.ready: book/course/assignments/requirements.txt $(READY)
	rm -rf $(GRADER)
	.venv/bin/python -m pip install -q --no-deps --target $(GRADER) -r $<
	touch $@

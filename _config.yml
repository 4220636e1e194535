title: Naive Bayes for Text
author: the nbtext contributors
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [_build, node_modules, ".*", "**.ipynb_checkpoints"]

execute:
  execute_notebooks: "off"  # `make test` checks the stored outputs

parse:
  # No linkify: a URL inside an example post must not become a link.
  myst_enable_extensions: [dollarmath]

launch_buttons:
  notebook_interface: jupyterlab

sphinx:
  extra_extensions:
    - sphinx.ext.autodoc
    - sphinx-mathjax-offline
  local_extensions:
    anchors: book/_ext
    api: book/_ext
    course_slides: book/_ext
    downloads: book/_ext
    editions: book/_ext
    exercises: book/_ext
    han_font: book/_ext
    mathjax_licence: book/_ext
    method_data: book/_ext
    panel_data: book/_ext
    python: book/_ext
    repository: book/_ext
    search: book/_ext
    solutions: book/_ext
    theme_fixes: book/_ext
    theme_words: book/_ext
    whole_site: book/_ext
    widgets: book/_ext
  # Do not set html_theme_options here: that removes the Binder button.
  config:
    language: en
    html_static_path: [book/_static]
    templates_path: [book/_templates]
    html_favicon: book/_static/logo.svg
    html_search_language: en  # book/_ext/search.py does the searching
    html_css_files: [look.css, book.css, print.css]
    html_js_files: [book.js]
    autodoc_typehints: none
    autodoc_member_order: bysource
    default_role: literal
    add_module_names: false
    nb_merge_streams: true

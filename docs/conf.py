"""Sphinx settings for the manual."""

import bazonga

project = "bazonga"
release = bazonga.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc"]
myst_heading_anchors = 2
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
html_theme = "furo"
html_show_copyright = False

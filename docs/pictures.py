"""A Sphinx extension with which the library draws the manual's pictures, at each build.

The ``cards`` directive runs Python with all of ``bazonga`` and ``bazonga.play`` imported. Its last
line gives what to draw: a card, a hand or a set, a list of those, or a dictionary of either by
caption. The directives of one page share their variables.
"""

import ast
from html import escape
from typing import ClassVar

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import bazonga.play

_PUBLIC = {name: getattr(m, name) for m in [bazonga, bazonga.play] for name in m.__all__}
_ROW = "display:flex;flex-wrap:wrap;align-items:flex-start;"
_CAPTION = "font-size:.85em;margin-bottom:.3em;color:var(--color-foreground-secondary)"


class Cards(SphinxDirective):
    """Draw cards. The code is the directive's argument, or else its content."""

    has_content = True
    variables: ClassVar = {}  # by page

    def run(self):
        """Run the code, and return the pictures as HTML."""
        names = self.variables.setdefault(self.env.docname, _PUBLIC.copy())
        *statements, last = ast.parse("\n".join(self.content)).body
        exec(compile(ast.Module(statements, []), self.get_location(), "exec"), names)
        drawn = eval(compile(ast.Expression(last.value), self.get_location(), "eval"), names)
        captioned = drawn if isinstance(drawn, dict) else {"": drawn}
        figures = "".join(_figure(caption, values) for caption, values in captioned.items())
        html = f'<div style="{_ROW}gap:1em 2em;margin:1.2em 0">{figures}</div>'
        return [nodes.raw("", html, format="html")]


def _figure(caption, values):
    pictures = "".join(
        value.to_svg().replace("<svg ", '<svg style="max-width:100%;height:auto" ', 1)
        for value in (values if isinstance(values, list | tuple) else [values])
    )
    if caption:
        caption = f'<figcaption style="{_CAPTION}">{escape(caption)}</figcaption>'
    return (
        f'<figure style="margin:0;max-width:100%">{caption}'
        f'<div style="{_ROW}gap:.6em">{pictures}</div></figure>'
    )


def _read_again(app, env, added, changed, removed):
    """Name each page with pictures as outdated, because the library may have changed."""
    return [page for page in env.found_docs if "{cards}" in env.doc2path(page).read_text("utf-8")]


def setup(app):
    """Add the directive."""
    app.add_directive("cards", Cards)
    app.connect("env-get-outdated", _read_again)
    return {"parallel_read_safe": True}

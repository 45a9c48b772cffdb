"""Sphinx settings for the manual. Building it needs no network."""

import builtins
import re
import sys
from enum import Enum
from pathlib import Path

import attrs
from docutils import nodes
from sphinx.ext.napoleon import GoogleDocstring
from sphinx.util.inspect import TypeAliasForwardRef
from sphinx.util.nodes import make_refnode

import bazonga

sys.path.insert(0, str(Path(__file__).parent))  # for our extension, pictures.py

project = "bazonga"
release = bazonga.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "pictures"]
exclude_patterns = ["pypi.md"]
myst_heading_anchors = 3
html_theme = "furo"
html_title = f"bazonga {release}"
html_domain_indices = False
html_show_copyright = False

add_module_names = False
autodoc_default_options = {"members": True, "undoc-members": True}
autodoc_member_order = "bysource"
autodoc_type_aliases = {
    "CardsLike": "~bazonga.CardsLike",
    "Score": "~bazonga.Score",
    "Move": "~bazonga.play.Move",
    "FilePath": "str | os.PathLike[str]",
}
python_maximum_signature_line_length = 90
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

# Inside another type, Sphinx shows an alias by the repr of its own stand-in for it.
TypeAliasForwardRef.__repr__ = lambda alias: alias.name

_VARIABLES = {
    **{name.lower(): name for name in ["Card", "Hand", "Meld", "Rules", "Season", "Verdict"]},
    "board": "Scoreboard",
    "game": "Game",
    "view": "View",
    "host": "Host",
}
# Without a class in front, these are more often a key or an argument than the method of that name.
_ALSO_KEYS = {"buys_left", "count", "new_game", "redo", "round", "take_two"}
_BUILT_IN_PAGES = {
    **dict.fromkeys(["bool", "float", "int", "object"], "functions"),
    **dict.fromkeys(
        ["bytearray", "bytes", "dict", "frozenset", "list", "str", "tuple"], "stdtypes"
    ),
    "None": "constants",
}


def link_names(app, doctree, page):
    """Link each mention of a public name, such as `Scoreboard` or `board.undo()`, to its entry."""
    entries = {}
    for name, entry in app.env.domains["py"].objects.items():
        if not entry.aliased and entry.objtype != "module":
            short = re.sub(r"^bazonga\.(play\.|sheets\.|types\.)?", "", name)
            entries.setdefault(short, []).append(entry)
            method = short.partition(".")[2]
            if entry.objtype == "method" and method not in _ALSO_KEYS:
                entries.setdefault(method, []).append(entry)  # linked if only one class has it
    for literal in list(doctree.findall(nodes.literal)):
        first, dot, rest = literal.astext().partition("(")[0].partition(".")
        found = entries.get(f"{_VARIABLES.get(first, first) if dot else first}{dot}{rest}", [])
        if len(found) == 1 and not isinstance(literal.parent, nodes.reference | nodes.title):
            docname, anchor, *_ = found[0]
            literal.replace_self(
                make_refnode(app.builder, page, docname, anchor, literal.deepcopy())
            )


def read_sections(app, what, name, value, options, lines):
    """Turn a docstring's Args, Returns, Raises and Example into Sphinx's markup.

    The napoleon extension would also take the words before a colon for an attribute's type.
    """
    lines[:] = GoogleDocstring(lines, what="function").lines()


def link_to_python(app, env, reference, shown):
    """Link a name from the standard library to Python's manual.

    The address follows from the name, so unlike intersphinx this needs no network while building.
    """
    name = re.sub(r"\._\w+\.", ".", reference["reftarget"])  # without a private module, as _base
    module = name.rpartition(".")[0]
    if module.partition(".")[0] in sys.stdlib_module_names:
        page = module
    elif name.endswith(("Error", "Warning")) and hasattr(builtins, name):
        page = "exceptions"
    elif not (page := _BUILT_IN_PAGES.get(name)):
        return None
    address = f"https://docs.python.org/3/library/{page}.html#{name}"
    return nodes.reference("", "", shown, internal=False, refuri=address)


def describe_code(app, domain, kind, content):
    """Give each member of `Code` its meaning from the table of codes."""
    owner, _, member = content.parent[0].get("fullname", "").rpartition(".")
    if owner == "Code":
        table = Path(app.srcdir, "errors.md").read_text("utf-8")
        (meaning,) = re.findall(rf"^\| `{member.lower()}` \| (.*?) \|", table, re.MULTILINE)
        paragraph = nodes.paragraph()
        for index, text in enumerate(f"{meaning}.".split("`")):
            paragraph += nodes.literal(text=text) if index % 2 else nodes.Text(text)
        content += paragraph


def tidy_signature(app, what, name, value, options, signature, returned):
    """Leave out constructors that are not for users, and attrs' mark for a computed default."""
    if what != "class" or not signature:
        return None
    fields = attrs.fields(value) if attrs.has(value) and "__attrs_init__" not in vars(value) else ()
    is_private = any(field.init and field.name.startswith("_") for field in fields)
    if is_private or issubclass(value, Enum) or signature == "(*args, **kwargs)":
        return "", None
    return signature.replace("NOTHING", "..."), returned


def setup(app):
    """Add the links and the meanings, and tidy the signatures."""
    app.connect("autodoc-process-docstring", read_sections)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("object-description-transform", describe_code)
    app.connect("missing-reference", link_to_python)
    app.connect("doctree-resolved", link_names)

"""The public names and signatures, against a snapshot. Run this module to renew the snapshot."""

import ast
import enum
import inspect
import re
from pathlib import Path
from typing import get_type_hints

import attrs

import bazonga
from bazonga import play, sheets
from tests.helpers import DATA, ROOT, run_python

SNAPSHOT = DATA / "public-api.txt"
OPERATORS = {
    "__add__",
    "__sub__",
    "__getitem__",
    "__contains__",
    "__iter__",
    "__len__",
    "__bool__",
    "_repr_html_",
}


def signature(function):
    """Without annotations, whose text differs between Pythons; mypy checks those."""
    found = inspect.signature(function)
    parameters = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(found.replace(parameters=parameters, return_annotation=found.empty))


def takes_private_fields(kind):
    """Only the library makes these, so their constructors are no part of the API."""
    is_generated = attrs.has(kind) and "__attrs_init__" not in vars(kind)
    return is_generated and any(each.init and each.name[0] == "_" for each in attrs.fields(kind))


def has_public_constructor(kind):
    is_ours = "__init__" in vars(kind) and not issubclass(kind, enum.Enum | Exception)
    return is_ours and kind is not play.Bot and not takes_private_fields(kind)


def is_public(name, member):
    return not name.startswith("_") and ":meta private:" not in (member.__doc__ or "")


def members(kind):
    if issubclass(kind, enum.Enum):
        yield from (f".{member.name} = {member.value!r}" for member in kind)
        return
    if issubclass(kind, Exception):
        yield f" extends {kind.__base__.__name__}"
        yield from (f".{name}" for name in inspect.get_annotations(kind))
    elif has_public_constructor(kind):
        yield signature(kind)
    for name, member in sorted(vars(kind).items()):
        if is_public(name, member) or name in OPERATORS:
            bound = getattr(kind, name)
            yield f".{name}{signature(bound) if callable(bound) else ''}"


def public_api():
    for module in [bazonga, sheets, play]:
        for name in sorted(module.__all__):
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path + (signature(value) if inspect.isfunction(value) else "")
            if inspect.isclass(value):
                yield from (path + member for member in members(value))


def exported():
    return [getattr(module, name) for module in [bazonga, sheets, play] for name in module.__all__]


def public_classes():
    return [value for value in exported() if inspect.isclass(value)]


def public_functions():
    """Each exported function, and each public method or property of an exported class."""
    yield from filter(inspect.isfunction, exported())
    for kind in public_classes():
        for name, member in vars(kind).items():
            function = getattr(member, "fget", None) or getattr(member, "__func__", member)
            if inspect.isfunction(function) and is_public(name, member):
                yield function


def test_the_types_of_everything_public_can_be_read_at_run_time():
    for function in public_functions():
        assert set(get_type_hints(function)) >= {"return", *arguments_of(function)}, function
    for kind in public_classes():
        get_type_hints(kind)
        get_type_hints(kind.__init__)


def arguments_of(function):
    return [name for name in inspect.signature(function).parameters if name not in {"self", "cls"}]


def undescribed(value, arguments):
    """The arguments that have no line under ``Args``, nor a comment as a field of a record."""
    section = re.search(r"^Args:\n((?: +.*\n?)+)", inspect.getdoc(value) or "", re.MULTILINE)
    described = re.findall(r"^    \**(\w+): ", section[1] if section else "", re.MULTILINE)
    if inspect.isclass(value):
        body = inspect.getsource(value)
        described += re.findall(r"^    #: .*\n    (\w+):", body, re.MULTILINE)
    return [f"{value.__qualname__}: {name}" for name in arguments if name not in described]


def test_each_public_parameter_is_described():
    missing = [each for f in public_functions() for each in undescribed(f, arguments_of(f))]
    for kind in filter(has_public_constructor, public_classes()):
        missing += undescribed(kind, arguments_of(kind))
    assert missing == []


def test_the_public_api_is_that_of_the_snapshot():
    assert list(public_api()) == SNAPSHOT.read_text("utf-8").splitlines()


def test_no_test_imports_a_private_module():
    public = {"bazonga", "bazonga.cli", "bazonga.play", "bazonga.sheets", "bazonga.types"}
    private = []
    for path in (ROOT / "tests").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                private += [(path.name, name) for name in modules_in(node) if name not in public]
    assert private == []


def modules_in(statement):
    """The modules of the package that an import statement names."""
    names = [alias.name for alias in statement.names]
    if isinstance(statement, ast.ImportFrom):
        names = [statement.module, *(f"{statement.module}.{name}" for name in names)]
    package = Path(bazonga.__file__).parent.parent
    for name in filter(lambda name: name.split(".")[0] == "bazonga", names):
        path = package.joinpath(*name.split("."))
        if name.islower() and (path.is_dir() or path.with_suffix(".py").is_file()):
            yield name


def test_importing_the_package_loads_only_the_lower_layers():
    loaded = run_python("-c", "import sys, bazonga; print(*sys.modules)").stdout.split()
    assert "bazonga.scoreboard.board" in loaded
    assert not {"bazonga.play", "bazonga.sheets", "bazonga.cli", "pydantic"} & set(loaded)


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in public_api()), "utf-8")

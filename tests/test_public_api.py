"""The public names and signatures, against a snapshot. Run this module to renew the snapshot."""

import enum
import inspect

import bazonga
from bazonga import play, sheets
from tests.helpers import DATA, run_python

SNAPSHOT = DATA / "public-api.txt"
OPERATORS = {"__add__", "__sub__", "__contains__", "__iter__", "__len__", "__bool__", "_repr_html_"}


def signature(function):
    """Without annotations, whose text differs between Pythons; mypy checks those."""
    found = inspect.signature(function)
    parameters = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(found.replace(parameters=parameters, return_annotation=found.empty))


def members(kind):
    if issubclass(kind, enum.Enum):
        yield from (f".{member.name} = {member.value!r}" for member in kind)
        return
    if issubclass(kind, Exception):
        yield f" extends {kind.__base__.__name__}"
        yield from (f".{name}" for name in vars(kind).get("__annotations__", {}))
    elif "__init__" in vars(kind) and kind is not play.Bot:
        yield signature(kind)
    for name, member in sorted(vars(kind).items()):
        if not name.startswith("_") or name in OPERATORS:
            yield f".{name}{signature(getattr(kind, name)) if callable(member) else ''}"


def public_api():
    for module in [bazonga, sheets, play]:
        for name in sorted(module.__all__):
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path + (signature(value) if inspect.isfunction(value) else "")
            if inspect.isclass(value):
                yield from (path + member for member in members(value))


def test_the_public_api_is_that_of_the_snapshot():
    assert list(public_api()) == SNAPSHOT.read_text("utf-8").splitlines()


def test_importing_the_package_loads_only_the_lower_layers():
    loaded = run_python("-c", "import sys, bazonga; print(*sys.modules)").stdout.split()
    assert "bazonga.scoreboard.board" in loaded
    assert not {"bazonga.play", "bazonga.sheets", "bazonga.cli", "json"} & set(loaded)


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in public_api()), "utf-8")

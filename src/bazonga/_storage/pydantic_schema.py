"""What lets a value be a field of a pydantic 2 model.

pydantic is no dependency. It is imported only here, once it has asked a class for its schema.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_type_hints

from typing_extensions import TypedDict

from bazonga._storage.document import Node
from bazonga.errors import BazongaError

T = TypeVar("T")


def schema_of(
    kind: type[T],
    handler: Any,
    *,
    plain: object,
    read: Callable[[Node], T],
    write: Callable[[T], object],
    partial: bool = False,
) -> Any:
    """The core schema of a class that pydantic reads and writes in its plain form.

    Args:
        kind: The class.
        handler: The handler that pydantic passed to ``__get_pydantic_core_schema__``.
        plain: The type of the plain form, from which pydantic makes the JSON Schema.
        read: Makes a value from its plain form, or raises ``BazongaError``.
        write: Makes the plain form of a value.
        partial: Whether ``plain`` is a ``TypedDict`` whose keys may be left out of the input.
    """
    from pydantic_core import (
        PydanticCustomError,
        PydanticSerializationUnexpectedValue,
        core_schema,
    )

    # pydantic's own check of the plain form is not called. It would turn true into 1 and drop a
    # misspelt key, both of which the library refuses everywhere else.
    def validate(value: object, _check_plain_form: object) -> T:
        if isinstance(value, kind):
            return value
        try:
            return read(Node(dict(value) if isinstance(value, Mapping) else value, kind.__name__))
        except BazongaError as error:
            # pydantic would keep a ValueError in its report, and FastAPI could not send that.
            code: Any = error.violations[0].code.value
            raise PydanticCustomError(code, "{reason}", {"reason": str(error)}) from None

    def serialize(value: object) -> object:
        if not isinstance(value, kind):  # in a union, pydantic then tries the next type
            raise PydanticSerializationUnexpectedValue(f"Expected a {kind.__name__}")
        return write(value)

    accepted = _with_optional_keys(plain, f"{kind.__name__}Input") if partial else plain
    return core_schema.no_info_wrap_validator_function(
        validate,
        handler.generate_schema(accepted),
        serialization=core_schema.plain_serializer_function_ser_schema(
            serialize, return_schema=handler.generate_schema(plain)
        ),
    )


def _with_optional_keys(typed_dict: Any, name: str) -> object:
    make: Any = TypedDict  # type checkers allow it only literal arguments
    optional = make(name, get_type_hints(typed_dict), total=False)
    optional.__pydantic_config__ = {"extra": "forbid"}
    return optional

"""What the OpenAPI document promises."""

from tests.golden.promises.lines import NEEDS, bounds

_BOUNDS = {
    "minimum": "value >=",
    "maximum": "value <=",
    "exclusiveMinimum": "value >",
    "exclusiveMaximum": "value <",
    "minLength": "length >=",
    "maxLength": "length <=",
    "minItems": "items >=",
    "maxItems": "items <=",
    "minProperties": "keys >=",
    "maxProperties": "keys <=",
}


def openapi():
    from django.test import Client

    return Client().get("/api/v1/schema/", headers={"host": "localhost"}).json()


def routes(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield from (route, f"{route} is {operation['operationId']}")
            for each in operation.get("parameters", ()):
                name = f"{each['in']} {each['name']}"
                yield from _shape(document, each["schema"], f"{route} {name}", sent=True)
                if each.get("required"):
                    yield f"{route}{NEEDS}{name}"
            body = operation.get("requestBody", {})
            if body.get("required"):
                yield f"{route}{NEEDS}a body"
            for part, holder in {"body": body, **operation["responses"]}.items():
                if part.startswith("2"):
                    yield f"{route} {part}"
                for media, content in holder.get("content", {}).items():
                    place = f"{route} {part} {media} "
                    yield from _shape(document, content["schema"], place, sent=part == "body")


def _shape(document, schema, place, *, sent, within=()):
    """Go by where a field is, so that a component may be renamed."""

    def inner(part, step=""):
        return _shape(document, part, place + step, sent=sent, within=within)

    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in within:
            within = (*within, name)
            yield from inner(document["components"]["schemas"][name])
        return
    yield place
    if variants := schema.get("discriminator", {}).get("mapping"):
        for tag, reference in variants.items():
            yield from inner({"$ref": reference}, f"<{tag}>")
        return
    parts = [each for key in ("allOf", "anyOf", "oneOf") for each in schema.get(key, ())]
    kinds = schema.get("type", [] if parts else "anything")
    terms = _as_sent if sent else _as_replied
    yield from terms(schema, place, [kinds] if isinstance(kinds, str) else kinds)
    yield from (f"{place} may be {value}" for value in schema.get("enum", ()))
    for name, part in schema.get("properties", {}).items():
        yield from inner(part, f".{name}")
    items = schema.get("items"), schema.get("additionalProperties"), *schema.get("prefixItems", ())
    for part in (each for each in items if isinstance(each, dict)):
        yield from inner(part, "[]")
    for part in parts:
        yield from inner(part)


def _as_replied(schema, place, kinds):
    """Whoever reads a reply must cope with each type that it can have, null included."""
    yield from (f"{place}{NEEDS}reading as {kind}" for kind in kinds)
    yield from (f"{place} always has {name}" for name in schema.get("required", ()))


def _as_sent(schema, place, kinds):
    yield from (f"{place}: {kind}" for kind in kinds)
    yield from (f"{place}{NEEDS}{name}" for name in schema.get("required", ()))
    yield from bounds(place, {words: schema.get(key) for key, words in _BOUNDS.items()})
    for key in ("pattern", "format", "multipleOf", "uniqueItems"):
        if key in schema:
            yield f"{place}{NEEDS}{key} {schema[key]}"
    if "enum" in schema:
        yield f"{place}{NEEDS}one of its choices"
    if schema.get("additionalProperties") is False:
        yield f"{place}{NEEDS}no other field"

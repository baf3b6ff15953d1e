import ast
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.render.words import LANGUAGES, words_in


class Variables(Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language):
    """Each key, with the variables that it uses."""
    found = {}
    for file in (files("bot.render") / "catalogues" / language).iterdir():
        for entry in parse(file.read_text("utf-8")).body:
            assert not isinstance(entry, fluent.Junk), entry.content
            if isinstance(entry, fluent.Message):
                assert entry.id.name not in found
                (variables := Variables()).visit(entry)
                found[entry.id.name] = variables.names
    return found


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_every_sentence_with_the_same_blanks(language):
    assert catalogue(language) == catalogue(LANGUAGES[0])


def test_every_key_that_the_code_names_is_in_the_catalogue_and_is_given_its_blanks():
    known, named = catalogue("en"), 0
    for source in (path for room in ("bot", "adapters") for path in Path(str(files(room))).rglob("*.py")):
        for node in ast.walk(ast.parse(source.read_text("utf-8"))):
            match node:
                case ast.Call(
                    ast.Name("words" | "Refusal" | "Outdated") | ast.Attribute(attr="words" | "_words"),
                    [ast.Constant(str(key)), *_],
                    keywords,
                ):
                    given = {keyword.arg for keyword in keywords}
                    assert None in given or known[key] <= given, (source, key)
                    named += 1
    assert named > 150


def test_a_name_is_never_read_as_part_of_a_sentence():
    assert words_in("en")("seating-joined", name="{ $name } {0}") == "{ $name } {0} sat down."


def test_a_number_is_written_as_it_would_be_typed_back():
    assert "第 1234 筆" in words_in("zh-TW")("void-can-be-undone", entry=1234)
    assert (words_in("en")("rounds", n=1), words_in("en")("rounds", n=2)) == ("1 round", "2 rounds")

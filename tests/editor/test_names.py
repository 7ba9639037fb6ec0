"""Hover, definition, references, completion and the rest, over the protocol."""

import pytest

from tests.editor.client import offset, path_of


def hover(editor, path, where):
    return editor.ask("hover", path, where)["contents"]["value"]


def definition(editor, path, where):
    return editor.lines(editor.ask("definition", path, where))


def references(editor, path, where, declaration=False):
    context = {"includeDeclaration": declaration}
    return editor.lines(editor.ask("references", path, where, context=context))


def completions(editor, path, where):
    return [item["label"] for item in editor.ask("completion", path, where)["items"]]


def test_hover(editor, machine):
    expected = {
        "bits(W|IDTH)": "constant WIDTH: integer{32} = 32  // 0x20\n```\n\nBits in a \\<b\\>word",
        "= word|,": "let word: Word\n```\n\n`Word` is `bits(32) {flag, kind}`. Width: 32.",
        "Slots[[i|ndex]] =": "let index: integer{0..3}\n```\n\nRange: 0 to 3.",
        "= |FAST": "FAST: Mode",
        "slot.|value": "What the slot holds.",
        ".|flag = '1'": "flag: bits(1)",
        "|Put(0": "func Put(index: integer{0..3}, word: Word)\n```\n\nStores a word.",
        "of |Slot;": "    mode: Mode\n};",
        "|UInt": "func UInt{N}(",
    }
    for where, words in expected.items():
        assert words in hover(editor, machine, where)
    assert editor.ask("hover", machine, "be|gin") is None


def test_definition(editor, machine):
    expected = {
        "|Step()": "counter.asl: func «Step»()",
        "|Put(0": "machine.asl: func «Put»(index: integer{0..3}, word: Word)",
        "Put(0, |word": "machine.asl: let «word» = other.value[0+:WIDTH];",
        "other.|value": "machine.asl: type Other of record { «value»: integer };",
        "{ |value = word": "machine.asl: «value»: Word,",
        ".|flag = given": "machine.asl: type Word of bits(WIDTH) { [0] «flag», [7:4] kind };",
        "= |FAST": "machine.asl: type Mode of enumeration {«FAST», SLOW};",
        "= |given": "machine.asl: accessor Flag(index: integer{0..3}) <=> «given»: bit",
    }
    for where, line in expected.items():
        assert definition(editor, machine, where) == [line]


def test_definition_leads_between_a_hook_and_its_implementation(editor, spec, machine):
    counter = editor.open(spec.root / "asl/counter.asl")
    implementation = ["machine.asl: readonly implementation func «Limit»() => integer"]
    assert definition(editor, counter, "func |Limit") == implementation
    assert definition(editor, counter, "<= |Limit") == implementation
    assert "impdef func «Limit»" in definition(editor, machine, "func |Limit")[0]


def test_the_library_can_be_opened_and_followed(editor, machine):
    (place,) = editor.ask("definition", machine, "|UInt")
    library = editor.open(path_of(place["uri"]))
    assert "func UInt{N}(" in hover(editor, library, "func |UInt")
    assert library not in editor.diagnostics()


def test_references_tell_namesakes_apart(editor, spec, machine):
    assert references(editor, machine, "func |Put(index") == [
        "machine.asl: «Put»(0, word);",
        "puts.asl: func Helper() begin «Put»(1, Zeros{WIDTH}); end;",
    ]
    assert references(editor, machine, "other.|value", declaration=True) == [
        "machine.asl: type Other of record { «value»: integer };",
        "machine.asl: let word = other.«value»[0+:WIDTH];",
    ]
    assert len(references(editor, machine, "Flag(|index")) == 2
    assert references(editor, machine, "|Flag(") == ["puts.asl: assert «Flag»(1) == '1';"]
    test = editor.open(spec.root / "avs_tests/steps.asl")
    assert references(editor, test, "func |Helper") == ["steps.asl: «Helper»();"]


def test_names_are_followed_in_text_that_does_not_parse(editor, machine):
    editor.replace(machine, "    Step();", "    /* 𝛑é */ Put(index, slot.mode ;\r\n    Step();")
    assert definition(editor, machine, "slot.m|ode ;") == []
    assert definition(editor, machine, "index, s|lot") == [
        "machine.asl: var «slot» = Slot { value = word, mode = FAST };"
    ]
    assert definition(editor, machine, "|Step()") == ["counter.asl: func «Step»()"]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("slot.", ["mode", "value"]),
        ("if Slots[[index + 1]].value.k", ["kind"]),
        ("for row = 0 to 3 do repeat assert (ro", ["row"]),
        ("let x = Quad", ["Quadruple"]),
        ("case slot.mode of when SL", ["slot", "Slot", "SLOW"]),
        ("asse", ["assert"]),
    ],
)
def test_completion(editor, machine, typed, first):
    editor.replace(machine, "    Step();", f"    {typed}\n    Step();")
    assert set(completions(editor, machine, f"{typed}|\n")[: len(first)]) == set(first)


def test_completion_in_an_accessor_sees_only_its_own_locals(editor, machine):
    editor.replace(machine, "getter return", "getter let x = gi\n return")
    assert "given" not in completions(editor, machine, "x = gi|")
    assert completions(editor, machine, "= gi|ven")[0] == "given"


def test_signature_help(editor, machine):
    editor.replace(machine, "    Step();", "    Put(Double(1), ZeroExtend{8}(\n")

    def active(where):
        answer = editor.ask("signatureHelp", machine, where)
        signature = answer["signatures"][answer["activeSignature"]]
        return signature["label"][
            slice(*signature["parameters"][answer["activeParameter"]]["label"])
        ]

    assert active("Double(1), |") == "word: Word"
    assert active("Put(Double(|") == "x: integer"
    assert active("ZeroExtend{|") == "N"
    assert ": bits(M)" in active("ZeroExtend{8}(|")


def test_symbols(editor, machine):
    symbols = editor.ask("documentSymbol", machine)
    names = "WIDTH Word Mode Slot Other Slots Put Put Flag Limit"
    assert [symbol["name"] for symbol in symbols] == names.split()
    assert [label["name"] for label in symbols[2]["children"]] == ["FAST", "SLOW"]
    editor.diagnostics()
    for query, line in [("quadr", "func «Quadruple»"), ("RESET-0", "BEGIN: «DEMO-RESET-001»")]:
        places = [each["location"] for each in editor.request("workspace/symbol", query=query)]
        (found,) = editor.lines(p for p in places if path_of(p["uri"]).parent == machine.parent)
        assert line in found


def test_semantic_tokens(editor, machine):
    editor.replace(machine, "    Step();", "    /* 𝛑\n */ Step();")
    legend = editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
    data, text = editor.ask("semanticTokens/full", machine)["data"], editor.text(machine)
    assert {type(number) for number in data} == {int}
    kinds, line, column = {}, 0, 0
    for lines, columns, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + lines, columns + (0 if lines else column)
        ends = [offset(text, {"line": line, "character": column + n}) for n in (0, length)]
        kinds[text[slice(*ends)]] = legend[kind]
    expected = {"Step": "function", "Word": "type", "FAST": "enumMember", "index": "parameter"}
    expected |= {"slot": "variable", "flag": "property", "func": "keyword", "/* 𝛑": "comment"}
    assert expected.items() <= kinds.items()


def test_ids_are_names(editor, spec, machine):
    assert "A step adds the stride" in hover(editor, machine, "[[DEMO-|STEP")
    assert "Reset first (accepted)" in hover(editor, machine, "as ADR|-0001")
    assert "«DEMO-COUNTER»" in definition(editor, machine, '["DEMO-C|OUNTER')[0]
    cited = references(editor, machine, "[[DEMO-|STEP")
    assert [line.partition(":")[0] for line in cited] == ["machine.asl", "steps.asl"]
    decision = editor.open(spec.root / "spec/decisions/0001-reset.md")
    assert "«DEMO-MACHINE»" in definition(editor, decision, "DEMO-MACHINE")[0]


def test_ids_are_completed_by_what_the_place_takes(editor, spec, machine):
    test = editor.open(spec.root / "avs_tests/steps.asl")
    assert set(completions(editor, test, '["DEMO-|STEP')) == {"DEMO-STEP-001", "DEMO-RESET-001"}
    assert completions(editor, test, '"asl/cou|') == ["asl/counter.asl"]
    assert completions(editor, machine, '["DEMO-|') == [
        "DEMO-COUNTER",
        "DEMO-MACHINE",
        "DEMO-ARITHMETIC",
    ]
    assert completions(editor, machine, "as ADR-|") == ["ADR-0001"]
    assert completions(editor, machine, "A res|et") == []

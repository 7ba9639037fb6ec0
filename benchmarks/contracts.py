"""Compares each `InstructionContractResult_*` function of pto-spec with the handler that runs.

    python benchmarks/contracts.py ~/pto-spec

For each it writes a property: in any state in which the instruction applies, and for any values of
its sources and immediates, executing its word leaves the function's result in the destination.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

from aslkit_tools.cli.main import main

CONTRACT = re.compile(r"func InstructionContractResult_(\w+)\((.*?)\)\s*=>", re.DOTALL)
REGISTERS = {"SrcL": 1, "SrcR": 2, "SrcD": 3, "SrcP": 4, "RegDst": 5, "RegDst0": 5, "RegDst1": 6}
NEWEST_T = 24

# The register, or the expression over fields, that each name of an argument stands for.
SOURCES = {
    **dict.fromkeys(("left", "value", "dividend", "base", "selected_true"), REGISTERS["SrcL"]),
    **dict.fromkeys(("right", "divisor", "source", "selected_false"), REGISTERS["SrcR"]),
    "addend": REGISTERS["SrcD"],
    "predicate": REGISTERS["SrcP"],
    "old_t1": NEWEST_T,
}
FIELDS = {
    "encoded_modifier": "SrcRType",
    "shift_amount": "UInt(shamt)",
    "width": "UInt(imml) + 1",
    "first": "UInt(immr)",
    "last": "UInt(imms)",
}


def property_of(name, arguments, form):
    [encoding], length = form["encoding"], form["length_bits"]
    free = {it["name"]: it["width"] for it in form["fields"] if it["name"] not in REGISTERS}
    lines = [f"var word: bits(48) = {encoding['match']}[47:0];"]
    for field in form["fields"]:
        value = REGISTERS.get(field["name"], field["name"])
        for piece in field["pieces"]:
            bits = f"({value})[{piece['value_lsb']} +: {piece['width']}]"
            lines.append(f"word[{piece['instruction_lsb']} +: {piece['width']}] = {bits};")

    def operand(argument):
        if argument in SOURCES:
            return f"ReadScalarRegisterOperand({SOURCES[argument]})"
        last = list(free)[-1]
        return FIELDS.get(argument, f"UInt({last})" if argument == "offset" else last)

    names = {field["name"] for field in form["fields"]}
    result = f"ReadScalarRegisterOperand({5 if names & {'RegDst', 'RegDst0'} else NEWEST_T})"
    if "RegDst1" in names:
        result = f"ReadGPR(6)[31:0] :: {result}[31:0]"
    lines += [
        f"let operation = InstructionContractOperation_{name}();",
        "if !ScalarOperationApplicable(operation) then return TRUE; end;",
        "if !ScalarImplicitSourceOperandsLegal(operation) then return TRUE; end;",
        f"let expected = InstructionContractResult_{name}({', '.join(map(operand, arguments))});",
        f"let status = ExecuteScalarInstruction(word, {length});",
        f"return status == ScalarExecution_Executed && ({result}) == expected;",
    ]
    declared = ", ".join(f"{field}: bits({width})" for field, width in free.items())
    return f"func Property_{name}({declared}) => boolean\nbegin\n" + "\n".join(lines) + "\nend;\n"


def properties(root):
    for file in sorted(root.glob("asl/scalar/**/*.asl")):
        text = file.read_text(encoding="utf-8")
        if contract := CONTRACT.search(text):
            [form] = json.loads(text.partition("\n")[0].partition(": ")[2])["catalog_records"]
            yield property_of(contract[1], re.findall(r"(\w+):", contract[2]), form)


if __name__ == "__main__":
    root, *more = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "contracts.asl")
        file.write_text("\n".join(properties(Path(root))), encoding="utf-8")
        sys.exit(main(["prove", "--spec", root, "--run-generators", str(file), *more]))

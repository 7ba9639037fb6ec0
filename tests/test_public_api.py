"""The public API is a promise. Adding a line here makes one; changing a line breaks one."""

import importlib
import re
from pathlib import Path

import pytest

from aslkit_tools.tiles.kernels.products import Controls

DOCS = Path(__file__).parents[1] / "docs"

NAMES = {
    "aslkit": "AslError Cache Diagnostic DynamicError Machine Program Snapshot Source StaticError",
    "aslkit_tools": "Spec SpecificationError TileError",
    "aslkit_tools.gemm": "Choice Comparison Epilogue GemmError Options Problem Result gemm",
    "aslkit_tools.tiles.kernels": """Core GlobalTensor Tile TileError
        TASSIGN TSYNC TLOAD TSTORE TADD TMUL TEXP TMOV TCVT
        TMATMUL TMATMUL_BIAS TMATMUL_ACC TMATMUL_MX TMATMUL_MX_BIAS TMATMUL_MX_ACC
        TGEMV TGEMV_BIAS TGEMV_ACC TGEMV_MX TGEMV_MX_BIAS TGEMV_MX_ACC""",
}
PAGES = {"aslkit_tools.gemm": "gemm.md", "aslkit_tools.tiles.kernels": "kernels.md"}

MEMBERS = {
    "aslkit.Machine": """bind call evaluate read restore run_main snapshot step_budget
        undefined_uses write""",
    "aslkit.Program": "extend load warnings",
    "aslkit.Snapshot": "",
    "aslkit_tools.Spec": "bundled load read_tile root write_tile",
    "aslkit_tools.gemm.Problem": "a b c scale_a scale_b zero_a zero_b epilogue check",
    "aslkit_tools.gemm.Epilogue": "alpha beta row_bias column_bias activation",
    "aslkit_tools.gemm.Options": """engine type b_type sum_type out_type zero_type target
        transpose_a transpose_b split_k group_size raw compare jobs spec patch""",
    "aslkit_tools.gemm.Result": "d bits description notes check comparisons choices",
    "aslkit_tools.gemm.Comparison": "names values differs ulps mismatches worst",
    "aslkit_tools.gemm.Choice": "hook alternative tried changed mismatches",
    "aslkit_tools.tiles.kernels.Tile": "data_type layout shared shape valid_shape set_valid read",
    "aslkit_tools.tiles.kernels.GlobalTensor": "array data_type shape",
}

# Release 2 adds these.
NAMES["aslkit_tools"] += " Simulator"
NAMES["aslkit_tools.tiles.kernels"] += """
    TABS TADDS TCMP TCMPS TCOLEXPAND TCOLEXPANDADD TCOLEXPANDDIV TCOLEXPANDMAX TCOLEXPANDMIN
    TCOLEXPANDMUL TCOLEXPANDSUB TCOLMAX TCOLMIN TCOLSUM TDEQUANT TDIV TDIVS TEXPANDS
    TEXTRACT TINSERT TLOG TMAX TMAXS TMIN TMINS TMULS TQUANT TRECIP TROWEXPAND TROWEXPANDADD
    TROWEXPANDDIV TROWEXPANDMAX TROWEXPANDMIN TROWEXPANDMUL TROWEXPANDSUB TROWMAX TROWMIN
    TROWSUM TRSQRT TSEL TSELS TSQRT TSUB TSUBS TTRANS TTRI"""
MEMBERS["aslkit_tools.gemm.Options"] += " scale_type packed sample sample_seed ulps rtol atol"
MEMBERS["aslkit_tools.gemm.Result"] += " tiles"
MEMBERS["aslkit_tools.gemm.Comparison"] += " places"
MEMBERS["aslkit_tools.simulator.Simulator"] = """load step run status exit_code fault steps symbols
    pc read_register write_register read_memory write_memory checkpoint save restore add_device
    encode decode"""
PAGES["aslkit_tools.simulator"] = "sim.md"

CONTROLS = """rounding saturate transpose_left transpose_right c_scale conversion conversion_words
    activation slope_words row_maxima earlier_row_maxima group_maxima group_columns
    absolute_maxima"""


def undocumented(names, module):
    """Those that are in no code span or block of the module's page."""
    text = (DOCS / PAGES.get(module, "python.md")).read_text("utf-8")
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))
    return sorted(set(names) - set(re.findall(r"\w+", code)))


@pytest.mark.parametrize("name", NAMES)
def test_a_module_exports_what_is_promised_and_the_manual_lists_it(name):
    module, promised = importlib.import_module(name), sorted(NAMES[name].split())
    assert sorted(module.__all__) == promised
    assert all(getattr(module, each) for each in promised)
    row = re.search(rf"^\| `{name}` \|(.*)", (DOCS / "python.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", row[1])) == promised
    assert undocumented(promised, name) == []


@pytest.mark.parametrize("path", MEMBERS)
def test_a_class_has_what_is_promised_and_the_manual_names_it(path):
    module, _, name = path.rpartition(".")
    class_, promised = getattr(importlib.import_module(module), name), MEMBERS[path].split()
    assert {each for each in vars(class_) if not each.startswith("_")} == set(promised)
    assert undocumented(promised, module) == []


def test_the_controls_of_a_product():
    assert list(Controls.__annotations__) == CONTROLS.split()
    assert undocumented(CONTROLS.split(), "aslkit_tools.tiles.kernels") == []

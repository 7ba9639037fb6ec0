import pytest
from hypothesis import given
from hypothesis import strategies as st

from aslkit_tools.project import SpecificationError, find
from aslkit_tools.results.runs import Shard
from aslkit_tools.suite.selection import read_ids, select, select_by_id, shard_of
from tests.suite.specs import Spec

EVERY = ["AVS-DOUBLE", "AVS-STEP-1", "AVS-STEP-2", "AVS-UNRELATED"]


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    made = Spec.ours(tmp_path_factory.mktemp("with space [1]"))
    made.unit("DEMO-LONELY", "asl/lonely.asl", "\n")
    made.test("AVS-STEP-2", path="step/a.asl", kind="fault")
    made.test("AVS-STEP-1", path="step/b.asl", requirements=["DEMO-STEP-001"])
    made.test("AVS-UNRELATED", path="steps.asl", source="asl/arithmetic.asl")
    made.test(
        "AVS-DOUBLE",
        source="asl/arithmetic.asl",
        related_sources=["asl/counter.asl", "asl/lonely.asl"],
    )
    return find(made.root)


def ids(tests):
    return [test.id for test in tests]


def refusal(spec, *selectors, **options):
    with pytest.raises(SpecificationError) as caught:
        select(spec, selectors, **options)
    return str(caught.value)


@pytest.mark.parametrize(
    ("selectors", "expected"),
    [
        ([], EVERY),
        (["AVS-STEP-2"], ["AVS-STEP-2"]),
        (["AVS-STEP-2", "AVS-DOUBLE", "AVS-STEP-2"], ["AVS-DOUBLE", "AVS-STEP-2"]),
        (["DEMO-COUNTER"], ["AVS-STEP-1", "AVS-STEP-2"]),
        (["DEMO-STEP-001"], ["AVS-STEP-1"]),
        (["*-STEP-?"], ["AVS-STEP-1", "AVS-STEP-2"]),
        (["DEMO-ARITH*"], ["AVS-DOUBLE", "AVS-UNRELATED"]),
        (["avs_tests/step"], ["AVS-STEP-1", "AVS-STEP-2"]),
        (["./avs_tests/step/"], ["AVS-STEP-1", "AVS-STEP-2"]),
        (["avs_tests/step/a.asl"], ["AVS-STEP-2"]),
        (["avs_tests/*/b.asl"], ["AVS-STEP-1"]),
        (["asl/arithmetic.asl"], ["AVS-DOUBLE", "AVS-UNRELATED"]),
    ],
)
def test_selectors(spec, selectors, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert ids(select(spec, selectors)) == expected


def test_paths_are_read_from_the_current_folder_first(spec, monkeypatch):
    monkeypatch.chdir(spec.root / "avs_tests" / "step")
    assert ids(select(spec, ["."])) == ["AVS-STEP-1", "AVS-STEP-2"]
    assert ids(select(spec, ["../steps.asl"])) == ["AVS-UNRELATED"]
    assert ids(select(spec, [str(spec.root)])) == EVERY


@pytest.mark.parametrize("selector", ["DEMO-COUNTER", "asl/counter.asl"])
def test_related(spec, selector):
    assert ids(select(spec, [selector], related=True)) == EVERY[:3]


def test_kinds_narrow_and_ids_add(spec):
    assert ids(select(spec, kinds=["fault"])) == ["AVS-STEP-2"]
    chosen = select(spec, ["DEMO-COUNTER"], ids={"AVS-DOUBLE"}, kinds=["execution"])
    assert ids(chosen) == ["AVS-DOUBLE", "AVS-STEP-1"]


def test_choosing_nothing_is_refused_with_advice(spec):
    assert "did you mean `AVS-DOUBLE`" in refusal(spec, "AVS-STEP-1", "AVS-DUOBLE")
    assert "did you mean `AVS-UNRELATED`" in refusal(spec, "unrel")
    assert "`avs_tests/step`" in refusal(spec, "avs_tests/stpe")
    assert "matches no test" in refusal(spec, "")
    assert "matches no test" in refusal(spec, "NO-*")
    assert "`--related` adds the 1" in refusal(spec, "DEMO-LONELY")
    assert "execution, fault" in refusal(spec, kinds=["execution", "falt"])
    assert "no selected test" in refusal(spec, "AVS-DOUBLE", kinds=["fault"])
    assert "empty" in refusal(spec, ids=())


def test_a_specification_without_tests_is_refused(tmp_path):
    assert "has no tests" in refusal(find(Spec.ours(tmp_path).root))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_id_files_as_people_save_them(spec, tmp_path, encoding, newline):
    lines = ["AVS-DOUBLE", "# 测试", "", "  AVS-STEP-1  # flaky", "// no", "AVS-STEP-2"]
    (file := tmp_path / "ids").write_bytes(newline.join(lines).encode(encoding))
    assert read_ids(file, spec) == set(EVERY[:3])


def test_an_unknown_id_is_refused_with_its_line(spec, tmp_path):
    (file := tmp_path / "ids").write_text("AVS-DOUBLE\n\nAVS-STEP-3\n")
    with pytest.raises(SpecificationError, match=r"ids:3:1: .*`AVS-STEP-3`\n.*did you mean"):
        read_ids(file, spec)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"AVS-DOUBLE,AVS-STEP-1", "ids:1:1: .*more than a test id"),
        (b"AVS-DOUBLE\r\nAVS-STEP-1\texecution\r\n", "ids:2:1: .*more than a test id"),
        (b'"AVS-DOUBLE";', "without quotes"),
        ("测试列表\nAVS-DOUBLE".encode(), "ids:1:1: .*`测试列表`\n.*start a title"),
        ("AVS-DOUBLE".encode("utf-16-le"), "UTF-16 with a byte-order mark"),
    ],
)
def test_a_list_in_another_form_is_refused_with_the_cause(spec, tmp_path, data, cause):
    (file := tmp_path / "ids").write_bytes(data)
    with pytest.raises(SpecificationError, match=cause):
        read_ids(file, spec)


def test_lists_with_byte_order_marks_can_be_joined(spec, tmp_path):
    (file := tmp_path / "ids").write_bytes("\ufeffAVS-DOUBLE\n\ufeffAVS-STEP-1\n".encode())
    assert read_ids(file, spec) == {"AVS-DOUBLE", "AVS-STEP-1"}


@given(count=st.integers(1, 6), data=st.data())
def test_shards_partition_the_tests_whatever_their_order(spec, count, data):
    shuffled = data.draw(st.permutations(spec.tests))
    shards = [Shard(index, count) for index in range(1, count + 1)]
    shares = [ids(shard_of(shuffled, shard)) for shard in shards]
    assert shares == [ids(shard_of(spec.tests, shard)) for shard in shards]
    assert sorted(identity for share in shares for identity in share) == EVERY
    assert max(map(len, shares)) - min(map(len, shares)) <= 1


@pytest.mark.parametrize("selectors", [["AVS-DOUBLE"], ["AVS-STEP-2", "AVS-STEP-1", "AVS-STEP-2"]])
def test_selecting_by_id_alone_gives_the_same_tests(spec, selectors):
    assert select_by_id(spec, selectors) == select(spec, selectors)


@pytest.mark.parametrize("selectors", [[], ["AVS-STEP"], ["AVS-DOUBLE", "DEMO-COUNTER"]])
def test_selecting_by_id_declines_other_selectors(spec, selectors):
    assert select_by_id(spec, selectors) is None


@pytest.mark.parametrize(
    "disguised",
    [str.encode, lambda t: t.replace("AVS-", "AVS\\u002d").encode(), lambda t: t.encode("utf-16")],
    ids=["plain", "escaped", "UTF-16"],
)
def test_selecting_by_id_sees_a_second_holder_of_the_id(tmp_path, disguised):
    first = Spec.ours(tmp_path).test("AVS-TWICE")
    first.with_name("copy.asl").write_bytes(disguised(first.read_text()))
    tests = select_by_id(find(tmp_path), ["AVS-TWICE"])
    assert len(tests) == 2 and all(test.problem for test in tests)
    assert tests == select(find(tmp_path), ["AVS-TWICE"])

from itertools import count

import pytest


@pytest.fixture
def generator_runs(aslkit, generating):
    """Whether `check` may run the generator, once an edit has outdated the cached output."""
    generating.test("AVS-A")
    edits = count()

    def attempt(*arguments):
        generating.write("spec/edit.txt", str(next(edits)))
        done = aslkit("check", *arguments)
        return done.status == 0 and "no-consent" not in done.err

    return attempt


def test_without_consent_it_says_what_to_do(aslkit, generating):
    generating.test("AVS-A")
    done = aslkit("test")
    assert done.status == 2 and "--run-generators" in done.err and "aslkit trust" in done.err
    assert aslkit("test", "--list").out == "AVS-A\n"


def test_the_flag_consents_for_one_run(generator_runs):
    assert generator_runs("--run-generators")
    assert not generator_runs()


def test_trust_lasts_until_the_scripts_change(aslkit, generating, generator_runs):
    assert aslkit("trust").status == 0
    assert generator_runs()
    generating.write("scripts/helper.py", "")
    assert not generator_runs()


def test_always_lasts_until_it_is_revoked(recorded, generating, generator_runs):
    assert recorded("trust", "--always")[1]["status"] == "always"
    generating.write("scripts/helper.py", "")
    assert generator_runs()
    assert recorded("trust", "--revoke")[1]["status"] == "untrusted"
    assert not generator_runs()


def test_nothing_is_granted_where_there_is_no_generator(recorded, spec):
    done, document = recorded("trust", "--always")
    assert "nothing to trust" in done.out and document["status"] == "untrusted"

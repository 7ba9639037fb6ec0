"""The manual's set-up in a real Neovim, and the extension in a real VS Code."""

import json
import os
import re
import shutil
import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest

from aslkit.syntax.lexer import KEYWORDS
from aslkit_tools.cli.main import main
from tests.commands import ASLKIT
from tests.report.conftest import browser  # noqa: F401

ROOT = Path(__file__).parents[2]
EXTENSION = ROOT / "editors/vscode"

SESSION = """
local function ask(method)
  local params = vim.lsp.util.make_position_params(0, vim.lsp.get_clients()[1].offset_encoding)
  return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)[1].result
end
local function wait(condition) assert(vim.wait(60000, condition, 20)) end

wait(function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
local line = vim.fn.search("Step();") - 1
vim.api.nvim_buf_set_lines(0, line, line + 1, true, { "    Stepp();" })
wait(function() return #vim.diagnostic.get(0) == 1 end)
local seen = { message = vim.diagnostic.get(0)[1].message }
vim.api.nvim_win_set_cursor(0, { line + 1, 5 })
vim.lsp.buf.code_action({ apply = true })
wait(function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = vim.api.nvim_get_current_line()

vim.api.nvim_buf_set_text(0, line, 0, line, 0, { "/* 𝛑 */" })
vim.api.nvim_win_set_cursor(0, { line + 1, 15 })
seen.hover = ask("hover").contents.value
wait(function() return #(vim.lsp.semantic_tokens.get_at_pos(0, line, 15) or {}) > 0 end)
seen.token = vim.lsp.semantic_tokens.get_at_pos(0, line, 15)[1].type
vim.lsp.buf.definition()
wait(function() return vim.fn.expand("%:t") == "counter.asl" end)
seen.definition = vim.api.nvim_get_current_line()
io.write(vim.json.encode(seen))
"""


def program(name):
    return shutil.which(name) or pytest.skip(f"no {name} on PATH")


@pytest.fixture
def environment(tmp_path):
    folders = {
        f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "STATE", "CACHE")
    }
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    return os.environ | folders | {"PATH": path}


def test_neovim(spec, tmp_path, environment):
    (set_up,) = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text(), re.DOTALL)
    (tmp_path / "init.lua").write_text(set_up)
    (tmp_path / "session.lua").write_text(SESSION, encoding="utf-8")
    command = [program("nvim"), "--headless", "-n", "-u", "init.lua", spec.root / "asl/machine.asl"]
    command += ["-c", "luafile session.lua", "-c", "qall!"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=300)
    assert json.loads(done.stdout or "null") == {
        "message": "there is no subprogram named `Stepp`\ndid you mean `Step`?",
        "fixed": "    Step();",
        "hover": "```asl\nfunc Step()\n```",
        "token": "function",
        "definition": "func Step()",
    }, done.stderr


def test_the_grammar_has_every_keyword():
    patterns = json.loads((EXTENSION / "asl.tmLanguage.json").read_text())["patterns"]
    lists = (re.fullmatch(r"\\b\(([\w|]+)\)\\b", each.get("match", "")) for each in patterns)
    assert sorted(word for found in lists if found for word in found[1].split("|")) == sorted(
        KEYWORDS
    )


@pytest.fixture
def code_server(tmp_path, environment):
    """The address of one that has the extension, as it builds."""
    command = [program("code-server"), "--extensions-dir", tmp_path / "extensions"]
    built = shutil.copytree(EXTENSION, tmp_path / "extension")
    for words in (["install", "--no-audit", "--no-fund"], ["run", "package"]):
        subprocess.run([program("npm"), *words], cwd=built, check=True)
    subprocess.run(
        [*command, "--install-extension", built / "aslkit.vsix"], env=environment, check=True
    )
    user = {"telemetry.telemetryLevel": "off", "git.enabled": False, "chat.disableAIFeatures": True}
    user |= {"workbench.startupEditor": "none", "editor.minimap.enabled": False}
    machine = {"aslkit.command": [*ASLKIT, "lsp"], "telemetry.telemetryLevel": "off"}
    for scope, settings in [("User", user), ("Machine", machine)]:
        (tmp_path / "DATA/code-server" / scope).mkdir(exist_ok=True)
        (tmp_path / "DATA/code-server" / scope / "settings.json").write_text(json.dumps(settings))
    command += ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-workspace-trust"]
    command += ["--disable-telemetry", "--disable-update-check"]
    offline = environment | {"EXTENSIONS_GALLERY": "{}"}
    with subprocess.Popen(
        command, env=offline, stdout=subprocess.PIPE, text=True, process_group=0
    ) as server:
        try:
            yield next(
                found[0]
                for line in server.stdout
                if (found := re.search("http://127[.:0-9]+", line))
            )
        finally:
            os.killpg(server.pid, signal.SIGTERM)


@pytest.mark.slow
def test_vs_code(code_server, browser, tmp_path):  # noqa: F811
    """Leaves the manual's picture in its temporary folder."""
    root = tmp_path / "my-isa"
    assert main(["init", str(root)]) == 0
    page = browser.new_page(viewport={"width": 1100, "height": 680})
    page.route(lambda url: not url.startswith(code_server), lambda route: route.abort())
    page.set_default_timeout(60_000)
    page.goto(f"{code_server}/?folder={root}")
    page.get_by_role("treeitem", name="asl", exact=True).click()
    page.get_by_role("treeitem", name="advance.asl").click()
    page.get_by_text("Run the tests that reach this").click()
    page.get_by_text("2 passed, 0 failed").first.wait_for()

    page.locator(".view-line", has_text="let total").click()
    page.keyboard.press("End")
    page.keyboard.type("\nassert totl >= amount;")
    page.locator(".squiggly-error").first.wait_for()
    page.keyboard.press("Control+Shift+M")
    page.get_by_text("did you mean `total`?").wait_for()
    page.locator(".view-line span span", has_text=re.compile("^total$")).first.hover()
    page.locator(".monaco-hover").get_by_text("Range: 0 to 510.").wait_for()
    page.screenshot(path=tmp_path / "editor.png")

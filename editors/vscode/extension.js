const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const documentSelector = [
  { language: "asl", scheme: "file" },
  { language: "asl", scheme: "untitled" },
  { language: "markdown", scheme: "file", pattern: "**/decisions/**" },
];

let client;

async function start() {
  const [command, ...args] = vscode.workspace.getConfiguration("aslkit").get("command");
  client = new LanguageClient("aslkit", "aslkit", { command, args }, { documentSelector });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `Cannot start ${command}. Install aslkit with its extra "editor", or set aslkit.command.`,
    );
  }
}

async function stop() {
  if (client?.isRunning()) await client.stop();
}

exports.activate = (context) => {
  const restart = (event) => event.affectsConfiguration("aslkit") && stop().then(start);
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration(restart));
  return start();
};

exports.deactivate = stop;

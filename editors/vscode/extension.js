// @ts-check
// Starts `numgame lsp` for .game files. The server does the rest, colours included.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
exports.activate = () => {
  const command = vscode.workspace.getConfiguration("numgame").get("path", "numgame");
  client = new LanguageClient("numgame", "numgame", { command, args: ["lsp"] }, { documentSelector: ["numgame"] });
  return client.start();
};

/** @returns {Promise<void> | undefined} */
exports.deactivate = () => client?.stop();

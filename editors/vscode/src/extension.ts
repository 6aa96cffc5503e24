// Runs `generator lsp`, and runs it again when a setting changes.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import { commands, window, workspace, type ExtensionContext, type LogOutputChannel } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const NAME = "generator";
const PROBE_TIMEOUT_MS = 10_000;

let client: LanguageClient | undefined;
/** Starts and stops take turns, so that quick changes of the settings leave one server. */
let turns = Promise.resolve();

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel(NAME, { log: true });
  const restart = (): Promise<void> => {
    for (const step of [stop, () => start(log)]) {
      turns = turns.then(step).catch((error: unknown) => {
        log.error(String(error));
      });
    }
    return turns;
  };
  context.subscriptions.push(
    log,
    commands.registerCommand("generator.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(NAME) && restart()),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidGrantWorkspaceTrust(restart),
  );
  void restart();
}

export function deactivate(): Promise<void> {
  return turns.then(stop);
}

async function start(log: LogOutputChannel): Promise<void> {
  const settings = workspace.getConfiguration(NAME);
  // VS Code leaves out an untrusted workspace's value, as package.json asks.
  const command = settings.get("command", "").trim() || NAME;
  // A relative path, and on Windows a bare name, could still find a program of that workspace's.
  const folder = workspace.isTrusted ? workspace.workspaceFolders?.[0] : undefined;
  const cwd = folder?.uri.fsPath ?? homedir();

  const problem = await whyUnusable(command, cwd);
  if (problem !== undefined) {
    log.error(problem);
    void offerSetting(problem);
    return;
  }
  client = new LanguageClient(
    NAME,
    { command, args: ["lsp"], options: { cwd } },
    {
      documentSelector: ["yaml", "json"].map((language) => ({ scheme: "file", language })),
      initializationOptions: {
        paths: settings.get<string[]>("paths"),
        locale: settings.get<string>("locale"),
        ready_tables: settings.get<boolean>("readyTables"),
      },
      outputChannel: log,
    },
  );
  await client.start();
}

async function stop(): Promise<void> {
  const last = client;
  client = undefined;
  await last?.dispose();
}

/** The client's own messages name neither the cause nor the cure. */
async function whyUnusable(command: string, cwd: string): Promise<string | undefined> {
  try {
    await promisify(execFile)(command, ["lsp", "--help"], { cwd, timeout: PROBE_TIMEOUT_MS });
    return undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT"
      ? `The command "${command}" was not found. Install generator-cli, or give its path in the setting generator.command.`
      : `The command "${command}" has no working language server, and may be too old. ${message}`;
  }
}

async function offerSetting(problem: string): Promise<void> {
  if (await window.showErrorMessage(problem, "Open the Setting")) {
    await commands.executeCommand("workbench.action.openSettings", "generator.command");
  }
}

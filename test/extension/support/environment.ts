import * as vscode from 'vscode';

interface Environment {
  name: 'node' | 'web' | 'oldest';
  release: 'current' | 'oldest';
  host: 'node' | 'web';
  /** Whether `scratchFolder` is open as the workspace. */
  folder: boolean;
  /** False in Restricted Mode. */
  trusted: boolean;
  /** If set, only the tests that have this in their full title run. */
  mark?: string;
}

/** Filled in by scripts/lib/extensionTests.mjs when it bundles the suite. */
declare const SUITE_SETTINGS: {
  environment: Environment;
  scratch: string;
  counts: string;
  mocha: Mocha.MochaOptions;
};

export const settings = SUITE_SETTINGS;

/** Where this run of the suite is meant to be. */
export const environment = settings.environment;

export const extension = vscode.extensions.getExtension('sidecade.sidecade');

/** A file of the test machine as this host reaches it, which on the web is not by `file:`. */
export function machineUri(encodedPath: string): vscode.Uri {
  return extension.extensionUri.with({ path: decodeURIComponent(encodedPath) });
}

/** A folder for the tests' files, empty when the run starts. */
export const scratchFolder = machineUri(settings.scratch);

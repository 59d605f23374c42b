import { join } from 'node:path';
import { _electron, type Page } from 'playwright-core';
import { buildPackage } from '../../../scripts/lib/build.mjs';
import { openBrowser } from '../../../scripts/lib/chromium.mjs';
import { startCodeServer, windowAddress } from '../../../scripts/lib/codeServer.mjs';
import { leanSettings, startLeanServer } from '../../../scripts/lib/leanServer.mjs';
import { desktopEnvironment, desktopFlags } from '../../../scripts/lib/desktop.mjs';
import { findVsCode } from '../../../scripts/lib/findVsCode.mjs';
import { createProfile, installExtensions } from '../../../scripts/lib/profile.mjs';

export interface LaunchOptions {
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
  /** More extensions to install: folders or .vsix files. */
  extensions?: string[];
  /** User settings from the start, which `reset` keeps. */
  settings?: Record<string, unknown>;
  noFolder?: boolean;
  restricted?: boolean;
  /** Without most built-in extensions, and tuned for tests: quicker, but unfit for measurements. */
  lean?: boolean;
  /** Run in every frame before its own scripts. */
  initScripts?: (string | (() => void))[];
}

export interface Launched {
  page: Page;
  profile: ReturnType<typeof createProfile>;
  /** Loads the workbench, once the page has its init scripts. */
  load(): Promise<unknown>;
  close(): Promise<void>;
}

/** Dialogs, menus and terminals are drawn in the page, where Playwright can reach them. */
const testSettings = {
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'terminal.integrated.enablePersistentSessions': false,
  'terminal.integrated.gpuAcceleration': 'off',
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
};

let vsix: string | undefined;

/** Starts a clean VS Code with the packaged extension and the driver installed. */
export async function launch(
  options: LaunchOptions,
  variables: Record<string, string>,
): Promise<Launched> {
  const { viewport = { width: 1280, height: 800 }, deviceScaleFactor = 1, lean } = options;
  const vsCode = await findVsCode();
  const profile = createProfile({
    ...testSettings,
    ...(lean && leanSettings),
    ...options.settings,
  });
  vsix ??= buildPackage().vsix;
  const driver = join(__dirname, 'driver');
  installExtensions(vsCode, profile, [vsix, driver, ...(options.extensions ?? [])]);
  const flags = [...profile.flags, ...(options.restricted ? [] : ['--disable-workspace-trust'])];
  const folder = options.noFolder ? undefined : profile.workspace;

  if (vsCode.route === 'desktop') {
    const scale = `--force-device-scale-factor=${deviceScaleFactor}`;
    const app = await _electron.launch({
      executablePath: vsCode.path,
      args: [...flags, scale, ...desktopFlags(), folder ?? '--new-window'],
      env: { ...desktopEnvironment(), ...variables },
    });
    const page = await app.firstWindow();
    await page.setViewportSize(viewport);
    const load = async () => {
      await page.locator('.monaco-workbench').waitFor({ timeout: 120_000 });
      // This window began to load before the init script that defines tsx's helper.
      await page.evaluate('globalThis.__name = (fn) => fn; undefined');
    };
    return { page, profile, load, close: () => app.close() };
  }

  const startServer = lean ? startLeanServer : startCodeServer;
  const server = await startServer(vsCode.path, profile.home, flags, variables);
  const { browser, page } = await openBrowser(server, { viewport, deviceScaleFactor, lean });
  return {
    page,
    profile,
    load: () => page.goto(windowAddress(server, folder), { timeout: 120_000 }),
    close: () => browser.close().finally(server.stop),
  };
}

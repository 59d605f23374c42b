import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'playwright-core';
import type * as vscode from 'vscode';
import { closeEverything } from './closeEverything';
import { eventually } from './eventually';
import { HostLink } from './HostLink';
import { launch, type Launched, type LaunchOptions } from './launch';
import { SimulatedGamepad } from './SimulatedGamepad';
import { collectPageErrors, visibleFrames } from './webviews';

type GameName = 'dots' | 'ticTacToe' | 'sprite';

type OtherWindow = Pick<Workbench, 'page' | 'palette' | 'pick' | 'answer' | 'game'>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a command can resolve to anything
type Json = any;

/** Each kind's built-in theme, and the class that it puts on the workbench. */
const themes = {
  dark: ['Dark Modern', 'vs-dark'],
  light: ['Light Modern', 'vs'],
  highContrast: ['Dark High Contrast', 'hc-black'],
  highContrastLight: ['Light High Contrast', 'hc-light'],
};

export const themeKinds = Object.keys(themes) as (keyof typeof themes)[];

/** A real VS Code window with the packaged extension installed, for tests and scripts to use. */
export class Workbench {
  readonly page: Page;
  readonly gamepad: SimulatedGamepad;
  /** The workspace folder, empty at first. With `noFolder` it exists but is not open. */
  readonly folder: string;
  private readonly originalSettings = new Map<string, unknown>();
  private keybindingsSet = false;

  private constructor(
    private readonly launched: Launched,
    private readonly link: HostLink,
    /** Since `reset`: errors of webview pages, and Sidecade's unhandled errors in the host. */
    readonly errors: string[],
  ) {
    this.page = launched.page;
    this.folder = launched.profile.workspace;
    this.gamepad = new SimulatedGamepad(this.page);
  }

  static async start(options: LaunchOptions = {}): Promise<Workbench> {
    const errors: string[] = [];
    const link = new HostLink((stack) => stack.includes('sidecade.sidecade') && errors.push(stack));
    try {
      const workbench = new Workbench(await launch(options, await link.listen()), link, errors);
      await workbench.load(options.initScripts ?? []).catch(async (error) => {
        await workbench.close();
        throw error;
      });
      return workbench;
    } catch (error) {
      link.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.link.close();
    await this.launched.close();
  }

  /** Runs `action` in the extension host. It sees no outer variable; values travel as JSON. */
  inHost<Result, Argument = undefined>(
    action: (api: typeof vscode, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    return this.link.call(String(action), argument) as Promise<Awaited<Result>>;
  }

  /** Runs any VS Code command, and resolves to its result or rejects with its error. */
  command(id: string, ...args: unknown[]): Promise<Json> {
    return this.inHost(({ commands }, { id, args }) => commands.executeCommand(id, ...args), {
      id,
      args,
    });
  }

  /** Runs a command as a person does, by its whole title, such as "View: Toggle Terminal". */
  async palette(title: string): Promise<void> {
    // A page that takes the keyboard as it loads closes the palette.
    await eventually(async () => {
      await this.page.keyboard.press('F1');
      return (await this.quickInput().inputValue({ timeout: 4000 })) === '>';
    });
    await this.pick(title);
  }

  /** Types `label` into the open quick pick and accepts the item that has it. */
  async pick(label: string): Promise<void> {
    await this.quickInput().waitFor();
    await this.page.keyboard.insertText(label);
    const chosen = this.page.locator('.quick-input-list .monaco-list-row.focused .label-name');
    await eventually(async () => {
      const [text] = await chosen.allTextContents();
      if (text?.trim() === label) return;
      await this.page.keyboard.press('ArrowDown');
      throw new Error(`The quick pick offers no "${label}".`);
    });
    await this.blurIsKnown();
    await this.page.keyboard.press('Enter');
  }

  /**
   * VS Code looks for a page's blur every 250 ms. If that report arrives within 50 ms after the page
   * was given the keyboard again, the page never gets it. This waits until the report has come.
   */
  async blurIsKnown(): Promise<void> {
    const webviews = this.page.mainFrame().childFrames();
    const isInPage = () => document.activeElement instanceof HTMLIFrameElement;
    if (webviews.length === 0 || (await this.page.evaluate(isInPage))) return;
    const nextLook = () => new Promise((done) => setTimeout(done, 250));
    await Promise.allSettled(webviews.map((frame) => frame.evaluate(nextLook)));
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
  }

  /** Replaces the text of the open input box and accepts it. */
  async answer(text: string): Promise<void> {
    await this.quickInput().fill(text);
    await this.blurIsKnown();
    await this.page.keyboard.press('Enter');
  }

  /** The pages of a game that are on screen now. */
  async visibleGames(name: GameName): Promise<Frame[]> {
    return visibleFrames(this.page, `body[data-game="${name}"]`);
  }

  /** A game's page, once it is on screen. Hiding a panel ends its page, so ask again after that. */
  game(name: GameName): Promise<Frame> {
    return this.webview(`body[data-game="${name}"]`);
  }

  /** The page of any webview that holds `selector`, once it is on screen. */
  webview(selector: string): Promise<Frame> {
    return eventually(async () => {
      const [frame] = await visibleFrames(this.page, selector);
      if (!frame) throw new Error(`No visible webview holds ${selector}.`);
      return frame;
    });
  }

  /** Writes a file in the workspace folder, and returns its path. */
  writeFile(name: string, contents: string | Uint8Array): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  }

  /** Writes a text file and opens it in the first editor group, with the keyboard in it. */
  async openFile(name: string, contents: string): Promise<void> {
    await this.inHost(
      async ({ window, Uri }, path) => {
        await window.showTextDocument(Uri.file(path), { viewColumn: 1, preview: false });
      },
      this.writeFile(name, contents),
    );
    await this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  }

  /** Changes user settings until `reset`; `undefined` removes one. */
  async setSettings(settings: Record<string, unknown>): Promise<void> {
    for (const [key, value] of Object.entries(settings)) {
      const original = await this.inHost(
        async ({ workspace }, { key, value }) => {
          const before = workspace.getConfiguration().inspect(key)?.globalValue;
          await workspace.getConfiguration().update(key, value, true);
          return before;
        },
        { key, value },
      );
      if (!this.originalSettings.has(key)) this.originalSettings.set(key, original);
    }
  }

  /** Replaces keybindings.json until `reset`. It briefly opens an editor, so call it first. */
  async setKeybindings(bindings: object[]): Promise<void> {
    // VS Code announces nothing, so the file gets one more binding, which is tried until it works.
    const probe = { key: 'ctrl+shift+alt+f9', command: 'driver.setToken', args: randomUUID() };
    writeFileSync(this.launched.profile.keybindings, JSON.stringify([...bindings, probe]));
    // code-server notices this file only when its own editor saves it.
    await this.command('workbench.action.openGlobalKeybindingsFile');
    for (const action of ['files.revert', 'files.save', 'closeActiveEditor']) {
      await this.command(`workbench.action.${action}`);
    }
    const key = { code: 'F9', keyCode: 120, ctrlKey: true, shiftKey: true, altKey: true };
    await eventually(async () => {
      await this.page.dispatchEvent('.monaco-workbench', 'keydown', key);
      await this.page.dispatchEvent('.monaco-workbench', 'keyup', { code: 'F9', keyCode: 120 });
      return (await this.command('driver.getToken')) === probe.args;
    });
    this.keybindingsSet = bindings.length > 0;
  }

  async setTheme(kind: keyof typeof themes): Promise<void> {
    const [label, className] = themes[kind];
    // A theme's id differs between versions of VS Code; its label does not.
    const id = await this.inHost(({ extensions }, label) => {
      const { packageJSON } = extensions.getExtension('vscode.theme-defaults');
      return packageJSON.contributes.themes.find((theme) => theme.label === label).id;
    }, label);
    await this.setSettings({ 'workbench.colorTheme': id });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** Reloads the window, and resolves once its new extension host has started. */
  async reload(): Promise<void> {
    const { pid } = this.link;
    await this.inHost(({ commands }) => {
      void commands.executeCommand('workbench.action.reloadWindow');
    }).catch(() => 'The host may end before it answers.');
    await this.link.waitForHost(pid);
  }

  /** Opens another window on a new folder for as long as `use` runs. It has only keys and mouse. */
  async withOtherWindow(use: (other: OtherWindow) => Promise<void>): Promise<void> {
    const folder = join(this.launched.profile.home, randomUUID());
    mkdirSync(folder);
    const [page] = await Promise.all([
      this.page.context().waitForEvent('page'),
      this.inHost(({ commands, Uri }, path) => {
        void commands.executeCommand('vscode.openFolder', Uri.file(path), { forceNewWindow: true });
      }, folder),
    ]);
    await this.useOther(page, use);
  }

  /** The same in a second browser tab on this window's own folder. */
  async withOtherTab(use: (other: OtherWindow) => Promise<void>): Promise<void> {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url(), { waitUntil: 'commit' });
    await this.useOther(page, use);
  }

  private async useOther(page: Page, use: (other: OtherWindow) => Promise<void>): Promise<void> {
    this.link.keepsHost = true;
    try {
      // The palette lists extensions' commands by the time that a host has called.
      await this.link.waitForOtherHost();
      await use(new Workbench({ ...this.launched, page }, this.link, this.errors));
    } finally {
      await page.close();
      this.link.keepsHost = false;
    }
  }

  /** Kills the extension host without warning, and resolves once another has started. */
  async killExtensionHost(): Promise<void> {
    await this.link.waitForHost();
    const { pid } = this.link;
    process.kill(pid, 'SIGKILL');
    // VS Code restarts it unasked only a few times.
    const restart = this.page.getByRole('button', { name: /Restart.* Extension Host/ });
    await eventually(async () => {
      if (await restart.isVisible()) await restart.click({ timeout: 2000 });
      return this.link.pid !== undefined && this.link.pid !== pid;
    }, 60_000);
  }

  /** The messages of the notifications on screen. */
  notifications(): Promise<string[]> {
    return this.page.locator('.notification-list-item-message:visible').allTextContents();
  }

  /** All the text of the active terminal, scrollback included. */
  terminalText(): Promise<string> {
    return this.inHost(async ({ commands, env }) => {
      const before = await env.clipboard.readText();
      await env.clipboard.writeText('');
      for (const action of ['selectAll', 'copySelection', 'clearSelection']) {
        await commands.executeCommand(`workbench.action.terminal.${action}`);
      }
      const text = await env.clipboard.readText();
      await env.clipboard.writeText(before);
      return text.replace(/ *\r?\n/g, '\n').trimEnd();
    });
  }

  clipboard(): Promise<string> {
    return this.inHost(({ env }) => env.clipboard.readText());
  }

  setClipboard(text: string): Promise<void> {
    return this.inHost(({ env }, text) => env.clipboard.writeText(text), text);
  }

  /** Returns the window to how it started. Files, and the games' own state, stay as they are. */
  async reset(): Promise<void> {
    await this.gamepad.disconnect();
    if (await this.page.locator('.monaco-dialog-box, .monaco-menu').first().isVisible()) {
      await this.page.keyboard.press('Escape');
    }
    const closed = this.inHost(closeEverything).then(() => true);
    // A tab's unsaved mark can come after the tabs were listed, and VS Code then asks.
    const dontSave = this.page.getByRole('button', { name: "Don't Save" });
    while (!(await Promise.race([closed, sleep(2000, false)]))) {
      if (await dontSave.isVisible()) await dontSave.click();
    }
    await this.setSettings(Object.fromEntries(this.originalSettings));
    this.originalSettings.clear();
    if (this.keybindingsSet) await this.setKeybindings([]);
    await eventually(async () => (await visibleFrames(this.page, 'body[data-game]')).length === 0);
    this.errors.length = 0;
  }

  private quickInput() {
    return this.page.locator('.quick-input-box input:focus');
  }

  private async load(initScripts: LaunchOptions['initScripts']): Promise<void> {
    const context = this.page.context();
    context.setDefaultTimeout(20_000);
    // tsx wraps named functions in calls to __name, also those that are sent to a page.
    await context.addInitScript('globalThis.__name = (fn) => fn;');
    await this.gamepad.install();
    collectPageErrors(context, this.errors);
    for (const script of initScripts) await context.addInitScript(script);
    await this.launched.load();
    await this.link.waitForHost();
    await this.reset();
  }
}

import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import type { Point } from '../../src/domain/geometry';
import type { SpriteState } from '../../src/protocol/sprite';
import { Picture } from './Picture';
import { eventually, workbench } from './support';

/** What is drawn on a canvas, cut to its tight box, and where that lies. */
export interface Shot extends Point {
  readonly picture: Picture;
}

export function sprite(command: string, ...args: unknown[]) {
  return workbench.command(`sidecade.sprite.${command}`, ...args);
}

export async function spriteState(): Promise<SpriteState> {
  return (await workbench.command('sidecade.getState')).sprite;
}

/** Waits for these fields of the state. */
export function stateBecomes(wanted: Partial<SpriteState>): Promise<void> {
  return eventually(async () => {
    const state = await spriteState();
    assert.deepEqual(state, { ...state, ...wanted });
  });
}

/** Leaves the sprite as a new user finds it, but for the mode: one that moves costs a whole core. */
export async function resetSprite(mode = 'animated'): Promise<void> {
  const { paused } = await sprite('closeSheet');
  if (paused) await sprite('togglePause');
  await sprite('setLook', { speed: 1, scale: 0, backdrop: 'theme' });
  await sprite('setMode', { mode });
}

export async function playFromExplorer(name: string): Promise<void> {
  await workbench.command('workbench.view.explorer');
  await workbench.inHost(
    ({ commands, Uri }, path) => commands.executeCommand('revealInExplorer', Uri.file(path)),
    `${workbench.folder}/${name}`,
  );
  const { page } = workbench;
  await page.getByRole('treeitem', { name, exact: true }).click({ button: 'right' });
  // A menu ignores clicks for its first moments, but not keys.
  await page.getByRole('menuitem', { name: 'Play in Sidecade' }).hover();
  await page.keyboard.press('Enter');
}

export async function shoot(canvas: Locator): Promise<Shot> {
  const { x, y, width, height, base64 } = await canvas.evaluate((element: HTMLCanvasElement) => {
    const context = element.getContext('2d');
    const all = context.getImageData(0, 0, element.width, element.height);
    let [x, y, right, bottom] = [all.width, all.height, 0, 0];
    const words = new Uint32Array(all.data.buffer);
    for (let at = 0; at < words.length; at++) {
      if (words[at] === 0) continue;
      const column = at % all.width;
      x = Math.min(x, column);
      right = Math.max(right, column + 1);
      bottom = Math.floor(at / all.width) + 1;
      y = Math.min(y, bottom - 1);
    }
    if (right === 0) throw new Error('The canvas is empty.');
    const { data, width, height } = context.getImageData(x, y, right - x, bottom - y);
    let text = '';
    for (let at = 0; at < data.length; at += 8192) {
      text += String.fromCharCode.apply(null, data.subarray(at, at + 8192));
    }
    return { x, y, width, height, base64: btoa(text) };
  });
  return { x, y, picture: new Picture(width, height, Buffer.from(base64, 'base64')) };
}

/** The sprite's page, as a person sees and handles it. */
export class SpritePanel {
  readonly stage: Locator;
  readonly notice: Locator;
  readonly flags: Locator;

  private constructor(readonly page: Frame) {
    this.stage = page.locator('.stage');
    this.notice = page.locator('.notice');
    this.flags = page.locator('.flags li');
  }

  static async find(): Promise<SpritePanel> {
    const panel = new SpritePanel(await workbench.game('sprite'));
    await panel.stage.waitFor();
    return panel;
  }

  /** Writes a file in the workspace and opens it as a sheet. */
  static async playing(name: string, contents: string | Uint8Array): Promise<SpritePanel> {
    await sprite('openSheet', { path: workbench.writeFile(name, contents) });
    return SpritePanel.find();
  }

  static async fromExplorer(name: string): Promise<SpritePanel> {
    await playFromExplorer(name);
    await workbench.webview('body.has-sheet');
    return SpritePanel.find();
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  unfold(title: string): Promise<void> {
    return this.page.locator('summary', { hasText: title }).click();
  }

  shot(): Promise<Shot> {
    return shoot(this.stage.locator('canvas'));
  }

  /** Waits until the stage shows exactly this art, at a whole scale. */
  shows(art: Picture): Promise<Shot> {
    return eventually(async () => {
      const shot = await this.shot();
      assert.ok(shot.picture.isEnlarged(art), 'The stage shows something else.');
      return shot;
    });
  }

  /** Waits until each pose has been on stage, and returns how each stood. */
  async plays(poses: Picture[]): Promise<Shot[]> {
    const seen = new Map<Picture, Shot>();
    await eventually(async () => {
      const shot = await this.shot();
      for (const pose of poses) if (shot.picture.isEnlarged(pose)) seen.set(pose, shot);
      assert.equal(seen.size, poses.length, `Only ${seen.size} of the poses came on stage.`);
    });
    return poses.map((pose) => seen.get(pose));
  }

  /** Whether the stage stays the same for twenty frames of the screen. */
  isAtRest(): Promise<boolean> {
    return this.stage.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const first = canvas.toDataURL();
      for (let frame = 0; frame < 20; frame++) {
        await new Promise(requestAnimationFrame);
        if (frame % 4 === 3 && canvas.toDataURL() !== first) return false;
      }
      return true;
    });
  }

  /** The milliseconds that the page next asks to sleep for. A busy machine can only shorten it. */
  nextSleep(): Promise<number> {
    return this.page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          const original = window.setTimeout;
          const watched = (wake: () => void, delay: number) => {
            Object.assign(window, { setTimeout: original });
            resolve(delay);
            return window.setTimeout(wake, delay);
          };
          Object.assign(window, { setTimeout: watched });
        }),
    );
  }
}

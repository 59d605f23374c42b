import assert from 'node:assert/strict';
import { BLUE, CLEAR, Picture, RED, YELLOW } from './Picture';
import { eventually, workbench } from './support';
import { lineNumberBox, textPlaces } from './textEditor';

const CODE = `class Hero {
    Texture2D texture = Content.Load<Texture2D>("squares.png");
    Rectangle[] blinkFrames = {
        new Rectangle(2, 2, 16, 16),
        new Rectangle(22, 2, 16, 16),
    };
Rectangle flatSource = new Rectangle(22, 2, 16, 16);
}`;

function writeSquares(left: number, right: number): void {
  const square = (colour: number) => Picture.of(16, 16, () => colour);
  const sheet = Picture.of(40, 20, () => CLEAR)
    .draw(square(left), 2, 2)
    .draw(square(right), 22, 2);
  workbench.writeFile('thumbnails/squares.png', sheet.png());
}

/** The colours of the squares that are on screen in each of these lines. */
async function coloursIn(...lines: number[]): Promise<number[][]> {
  const { y: top, height } = await lineNumberBox(1);
  const clip = { x: 0, y: top, width: 640, height: 8 * height };
  const shot = Picture.fromPng(await workbench.page.screenshot({ clip }));
  return lines.map((line) => {
    const row = Array.from({ length: shot.width }, (_, x) =>
      shot.at(x, Math.floor((line - 0.5) * height)),
    );
    return [RED, BLUE, YELLOW].filter((colour) => row.includes(colour));
  });
}

const expectColours = (lines: number[], colours: number[][]) =>
  eventually(async () => assert.deepEqual(await coloursIn(...lines), colours));

describe('Thumbnails', () => {
  it('play, follow the image, and cost neither a breakpoint nor a pixel of the layout', async () => {
    const { page } = workbench;
    writeSquares(RED, BLUE);
    await workbench.openFile('thumbnails/Hero.cs', CODE);
    await expectColours([2, 3, 4, 5, 7], [[], [BLUE], [RED], [BLUE], [BLUE]]);
    await expectColours([3], [[RED]]);

    const { x, y } = await lineNumberBox(4);
    await page.mouse.click(x - 9, y + 9);
    await page.locator('.glyph-margin-widgets .codicon-debug-breakpoint').waitFor();
    await workbench.command('workbench.debug.viewlet.action.removeAllBreakpoints');

    await workbench.setSettings({ 'workbench.reduceMotion': 'on' });
    writeSquares(YELLOW, BLUE);
    await expectColours([3, 4], [[YELLOW], [YELLOW]]);
    const pictures = await page
      .locator('.view-line span')
      .evaluateAll((spans) =>
        spans.flatMap(
          (span) => /base64,([^"]+)/.exec(getComputedStyle(span, '::before').content)?.[1] ?? [],
        ),
      );
    assert.deepEqual(
      pictures.map((svg) => atob(svg).includes('animation')),
      [false, false, false],
    );

    const places = await textPlaces();
    await workbench.setSettings({ 'sidecade.code.thumbnails': false });
    await expectColours([3, 4, 5, 7], [[], [], [], []]);
    assert.deepEqual(await textPlaces(), places);
  });
});

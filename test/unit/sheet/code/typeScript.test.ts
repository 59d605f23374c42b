import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { trials } from '../../../../scripts/engines/trials';
import { writeCode } from '../../../../src/sheet/code/writeCode';

/** Calls with the right types, and one with a wrong type, which `any` would let through. */
const CALLS = {
  phaser: (title: string) => `declare const scene: Phaser.Scene;
    preload${title}(scene);
    create${title}(scene);
    // @ts-expect-error
    create${title}('scene');`,
  canvas: (title: string) => `declare const context: CanvasRenderingContext2D;
    for (const frames of Object.values(${title[0].toLowerCase() + title.slice(1)}Animations)) {
      draw${title}(context, frames, 10, 2, 3, true, 2);
    }
    // @ts-expect-error
    draw${title}('context');`,
};

describe('code for Phaser and canvas', () => {
  it("passes strict TypeScript with Phaser's own types, in every variant", function () {
    this.timeout(120_000);
    const folder = mkdtempSync(join(tmpdir(), 'sidecade-types-'));
    try {
      const files = trials().flatMap(({ source }, index) =>
        (['phaser', 'canvas'] as const).map((format) => {
          const code = writeCode(format, source);
          const [, title] = /^function (?:preload|draw)(.+?)\(/m.exec(code);
          const file = join(folder, `${format}${index}.ts`);
          writeFileSync(file, `${code}\n${CALLS[format](title)}\nexport {};`);
          return file;
        }),
      );
      const phaserTypes = join(require.resolve('phaser/package.json'), '../types/phaser.d.ts');
      const program = ts.createProgram([phaserTypes, ...files], {
        strict: true,
        noUnusedLocals: true,
        skipLibCheck: true,
        target: ts.ScriptTarget.ES2020,
        types: [],
      });
      const errors = ts
        .getPreEmitDiagnostics(program)
        .map(
          ({ file, messageText }) =>
            `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
        );
      assert.deepEqual(errors, []);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});

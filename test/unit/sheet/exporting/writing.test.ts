import assert from 'node:assert/strict';
import { markdownImage } from '../../../../src/host/sheet/exporting/markdownImage';
import { checkDestination, planChanges } from '../../../../src/host/sheet/exporting/planChanges';
import { writeTogether } from '../../../../src/host/sheet/exporting/writeTogether';
import { A_FOLDER, MemoryFolder } from './MemoryFolder';

const filesNamed = (...names: string[]) =>
  names.map((name) => ({ name, bytes: Buffer.from('new') }));

describe('writeTogether', () => {
  const BEFORE = { 'a.png': 'old', 'stale.png': 'old', 'c.json': 'old' };
  const CHANGES = [...filesNamed('a.png', 'b.png'), { name: 'stale.png' }, ...filesNamed('c.json')];

  for (const canRename of [true, false]) {
    const folderOf = () =>
      Object.assign(new MemoryFolder({ ...BEFORE }), { canRenameTo: async () => canRename });
    const how = canRename ? 'by renaming' : 'in place';

    it(`makes every change ${how}, and leaves no other file`, async () => {
      const folder = folderOf();
      await writeTogether(folder, CHANGES);
      assert.deepEqual(folder.files, { 'a.png': 'new', 'b.png': 'new', 'c.json': 'new' });
    });

    it(`changes nothing ${how} if the disk fills, whichever file that hits`, async () => {
      for (const failing of [1, 2, 3]) {
        const folder = folderOf();
        const write = folder.write.bind(folder);
        let writes = 0;
        folder.write = async (name, bytes) => {
          const fails = ++writes === failing;
          await write(name, fails ? bytes.subarray(0, 1) : bytes);
          if (fails) throw Object.assign(new Error(), { code: 'ENOSPC' });
        };
        await assert.rejects(
          writeTogether(folder, CHANGES),
          /: [abc]\.\w+: The file cannot be written \(the disk is full\)/,
        );
        assert.deepEqual(folder.files, BEFORE);
      }
    });

    it(`changes nothing ${how} if it is cancelled, however late`, async () => {
      for (const when of [0, 0.25, 0.5, 0.75]) {
        const [folder, control] = [folderOf(), new AbortController()];
        const report = (share) => share >= when && control.abort(new Error('Cancelled'));
        const writing = writeTogether(folder, CHANGES, { signal: control.signal, report });
        await assert.rejects(writing, /Cancelled/);
        assert.deepEqual(folder.files, BEFORE);
      }
    });
  }

  it('gives a new folder its name only once it is whole', async () => {
    const frames = filesNamed(...Array.from({ length: 40 }, (_, index) => `run/${index}.png`));
    const [folder, control] = [new MemoryFolder(), new AbortController()];
    const report = (share) => share > 0.5 && control.abort(new Error('Cancelled'));
    await assert.rejects(writeTogether(folder, frames, { signal: control.signal, report }));
    assert.deepEqual(folder.files, {});
    await writeTogether(folder, frames);
    assert.deepEqual(folder.writes, ['run']);
    assert.deepEqual(
      Object.keys(folder.files),
      frames.map(({ name }) => name),
    );
  });
});

describe("an export's destination", () => {
  const at = (name: string, files: MemoryFolder['files'], isFolder = false) => ({
    folder: new MemoryFolder(files),
    name,
    isFolder,
    sources: ['/art/hero.png', '/art/own/0.png'],
  });
  const holding = (...names: string[]) => Object.fromEntries(names.map((name) => [name, 'old']));
  const planFrames = (...there: string[]) =>
    planChanges(filesNamed('run/0.png', 'run/1.png'), at('run', holding(...there), true));
  const deletedBy = ({ changes }) => changes.filter(({ bytes }) => !bytes).map(({ name }) => name);

  it('needs no question if it is free, and one if any file is taken', async () => {
    const pair = filesNamed('a.png', 'a.json');
    const questionFor = async (files) => (await planChanges(pair, at('a.json', files))).question;
    assert.equal(await questionFor({}), undefined);
    assert.equal(await questionFor({ 'a.png': 'new' }), undefined);
    assert.equal(await questionFor(holding('a.png')), 'a.png exists already. Replace it?');
    assert.equal(
      await questionFor(holding('a.png', 'a.json')),
      'a.png and a.json exist already. Replace them?',
    );
  });

  it("is never one of the sheet's own files, in any case", async () => {
    const own = /The sheet is read from this file/;
    await assert.rejects(checkDestination(at('Hero.PNG', {})), own);
    await assert.rejects(
      planChanges(filesNamed('hero.png', 'hero.json'), at('hero.json', {})),
      own,
    );
    await assert.rejects(planChanges(filesNamed('own/0.png'), at('own', {}, true)), own);
  });

  it('is refused if it is of the wrong kind', async () => {
    await assert.rejects(checkDestination(at('a.gif', { 'a.gif': A_FOLDER })), /it is a folder/);
    await assert.rejects(checkDestination(at('run', holding('run'), true)), /need a folder/);
    await assert.rejects(planChanges(filesNamed('a.png', 'a.png'), at('a.png', {})), /another end/);
  });

  it('loses the frames of a longer export, after the same question', async () => {
    const plan = await planFrames(...[0, 1, 2, 3, 9, '04', 'notes'].map((n) => `run/${n}.png`));
    assert.deepEqual(deletedBy(plan), ['run/2.png', 'run/3.png']);
    assert.equal(
      plan.question,
      'In run, 0.png and 1.png exist already. Replace them? 2.png and 3.png, from a longer export, will be deleted.',
    );
    assert.equal(plan.advice, 'The folder still holds 9.png.');
  });

  it('keeps numbered files that no export can have left', async () => {
    const plan = await planFrames('run/2.png', 'run/3.png');
    assert.deepEqual([deletedBy(plan), plan.question], [[], undefined]);
  });
});

describe('markdownImage', () => {
  it('leads from the folder to the file', () => {
    const link = (folder: string, file: string) => markdownImage('run', folder, file);
    assert.equal(link('file:///p/docs', 'file:///p/art/a%20b.gif'), '![run](../art/a%20b.gif)');
    assert.equal(link('file:///', 'file:///a.gif'), '![run](a.gif)');
    assert.equal(link('memory:/docs', 'memory:/a.gif'), '![run](../a.gif)');
    assert.equal(link('file:///c%3A/p', 'file:///d%3A/a.gif'), undefined);
    assert.equal(link('untitled:.', 'file:///a.gif'), undefined);
  });

  it('keeps a name as text', () => {
    assert.equal(
      markdownImage('a](b)\n<i> *c*\\', 'file:///', 'file:///a.gif'),
      String.raw`![a\](b) \<i\> \*c\*\\](a.gif)`,
    );
  });
});

import assert from 'node:assert/strict';
import { SharedState } from '../../../src/host/storage/SharedState';
import { MemoryFolder, valuesIn } from './inMemory';

describe('State shared between tabs', () => {
  let folders: Map<string, MemoryFolder>;
  let time: number;
  beforeEach(() => ([folders, time] = [new Map(), 0]));

  const folderNamed = (name) =>
    folders.get(name) ?? folders.set(name, new MemoryFolder()).get(name);
  const openTab = (contents = {}, workspace = 'project') =>
    SharedState.open(valuesIn(contents), workspace, folderNamed, () => time);

  it("takes in another tab's change once, and never its own", async () => {
    const [one, two] = [await openTab({ game: '0–0' }), await openTab({ game: '0–0' })];
    await one.update('game', '2–0');
    assert.deepEqual(await one.catchUp(['game']), []);
    assert.deepEqual(await two.catchUp(['game', 'other']), ['game']);
    assert.equal(two.get('game'), '2–0');
    assert.deepEqual(await two.catchUp(['game']), []);
  });

  it('outlives a stale tab that writes its whole copy for the sake of another key', async () => {
    const stale = { game: '0–0' };
    const [one, two] = [await openTab({ game: '0–0' }), await openTab(stale)];
    await one.update('game', '2–0');
    await two.update('mode', 'still');
    const reloaded = await openTab({ ...stale });
    assert.deepEqual([reloaded.get('game'), reloaded.get('mode')], ['2–0', 'still']);
  });

  it('leaves another folder, and another browser with a game of its own, alone', async () => {
    await (await openTab()).update('game', '2–0');
    assert.equal((await openTab({}, 'elsewhere')).get('game'), undefined);
    assert.equal((await openTab({ game: '5–5' })).get('game'), '5–5');
  });

  it('passes over a half-written file', async () => {
    const contents = {};
    await (await openTab(contents)).update('game', '2–0');
    const [{ files }] = folders.values();
    for (const [name, text] of files) files.set(name, text.slice(0, 9));
    assert.equal((await openTab(contents)).get('game'), '2–0');
  });

  it('keeps a change that is made while it reads', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await one.update('game', 'earlier');
    await Promise.all([two.catchUp(['game']), two.update('game', 'a'), two.update('game', 'b')]);
    assert.deepEqual([two.get('game'), (await openTab()).get('game')], ['b', 'b']);
  });

  it('keeps a value whose file could not be written, also over a reload', async () => {
    const contents = {};
    const tab = await openTab(contents);
    await tab.update('game', '1–0');
    const [folder] = folders.values();
    folder.isReadOnly = true;
    await assert.rejects(tab.update('game', '2–0'));
    assert.equal((await openTab(contents)).get('game'), '2–0');
  });

  it('need not look again during play, but must after a pause, whatever it has written', async () => {
    const tab = await openTab();
    for (let move = 0; move < 9; move++) {
      time += 300;
      assert.ok(!tab.mayBeStale());
      await tab.update('game', move);
    }
    time += 10_000;
    await tab.update('lastEditor', 'work.txt');
    assert.ok(tab.mayBeStale());
  });
});

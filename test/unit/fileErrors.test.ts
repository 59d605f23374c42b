import assert from 'node:assert/strict';
import { describeFileError } from '../../src/host/fileErrors';

const errorWith = (fields: object): Error => Object.assign(new Error('failed'), fields);

describe('describeFileError', () => {
  it('goes by the code of Node or of VS Code', () => {
    assert.equal(describeFileError(errorWith({ code: 'ENOSPC' })), 'the disk is full');
    assert.equal(describeFileError(errorWith({ code: 'NoPermissions' })), 'there is no permission');
  });

  it('goes by the name when there is no code', () => {
    const error = errorWith({ name: 'EntryNotFound (FileSystemError)' });
    assert.equal(describeFileError(error), 'it does not exist');
  });

  it("finds Node's code in the message of an error that VS Code has wrapped", () => {
    const message = "Error: EISDIR: illegal operation on a directory, open '/art/ENOENT: 1.png'";
    assert.equal(describeFileError(errorWith({ code: 'Unknown', message })), 'it is a folder');
  });

  it('never repeats the text of an error that it does not know', () => {
    for (const error of [new TypeError('x is not a function'), 'oops', undefined, null]) {
      assert.equal(describeFileError(error), 'the file system reported an error');
    }
  });
});

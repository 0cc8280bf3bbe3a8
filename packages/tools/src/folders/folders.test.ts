import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderUnder, inFolder, resolveRoots } from './index.ts';

function tree() {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'askuser-folders-')));
  onTestFinished(() => rmSync(top, { recursive: true }));
  for (const folder of ['code/shop', 'code/..blog', 'code-old', 'private'])
    mkdirSync(join(top, folder), { recursive: true });
  symlinkSync(join(top, 'private'), join(top, 'code/out'));
  symlinkSync(join(top, 'code/shop'), join(top, 'in'));
  writeFileSync(join(top, 'code/file'), '');
  return { at: (path) => `${top}/${path}`, roots: resolveRoots([join(top, 'code')]) };
}

/** A task that stays in its folder until it is told to leave. */
function enter(roots, id, folder, ancestorIds = []) {
  const stop = new AbortController();
  const visit = { state: 'new', stop, leave: () => {}, done: undefined };
  const progress = () => {
    visit.state = 'waiting';
  };
  const task = { id, folder, ancestorIds, signal: stop.signal, progress, whileWaiting: (promise) => promise };
  visit.done = inFolder(task, roots, () => {
    visit.state = 'in';
    return new Promise((resolve) => {
      visit.leave = resolve;
    });
  }).catch((error) => error);
  onTestFinished(() => {
    stop.abort();
    visit.leave();
  });
  return Object.assign(visit, { is: (state) => expect.poll(() => visit.state).toBe(state) });
}

describe("a task's folder", () => {
  it('is its real path under a root, or else the first root', () => {
    const { at, roots } = tree();
    expect(folderUnder(roots, at('in'))).toBe(at('code/shop'));
    expect(folderUnder(roots, at('code/..blog/'))).toBe(at('code/..blog'));
    expect(folderUnder(roots, undefined)).toBe(at('code'));
  });

  it.each(['code/out', 'code/../private', 'code/out/..', 'code-old', 'code/missing', 'code/file', ''])(
    'cannot be %j, and the error names the flag',
    (path) => {
      const { at, roots } = tree();
      expect(() => folderUnder(roots, at(path))).toThrow('--root');
    },
  );

  it('needs roots that are folders', () => {
    expect(() => resolveRoots([tree().at('code/file')])).toThrow('is not one');
    expect(() => resolveRoots([])).toThrow('at least one');
  });

  it('has one task at a time, by whatever path, and the oldest next', async () => {
    const { at, roots } = tree();
    const first = enter(roots, 't1', at('code/shop'));
    await first.is('in');
    const third = enter(roots, 't3', at('in'));
    await third.is('waiting');
    const second = enter(roots, 't2', at('code/shop'));
    await second.is('waiting');
    const elsewhere = enter(roots, 't4', at('code/..blog'));
    await elsewhere.is('in');
    first.leave();
    await second.is('in');
    expect(third.state).toBe('waiting');
    second.leave();
    await third.is('in');
    for (const visit of [third, elsewhere]) visit.leave();
    await Promise.all([third.done, elsewhere.done]);
    expect(readdirSync(join(homedir(), '.askuser/folders'))).toEqual([]);
  });

  it('is shared with descendants, ahead of the line, and siblings take turns', async () => {
    const { roots } = tree();
    await enter(roots, 't1').is('in');
    const stranger = enter(roots, 't2');
    await stranger.is('waiting');
    const grandchild = enter(roots, 't4', undefined, ['t1', 't3']);
    await grandchild.is('in');
    const child = enter(roots, 't5', undefined, ['t1']);
    await child.is('waiting');
    grandchild.leave();
    await child.is('in');
    expect(stranger.state).toBe('waiting');
  });

  it('takes in the folders below it, but not a repository or worktree there', async () => {
    const { at, roots } = tree();
    for (const folder of ['src/cart', 'docs', 'tree/src']) mkdirSync(at(`code/shop/${folder}`), { recursive: true });
    writeFileSync(at('code/shop/tree/.git'), '');
    const cart = enter(roots, 't1', at('code/shop/src/cart'));
    await cart.is('in');
    await enter(roots, 't2', at('code/shop/tree/src')).is('in');
    const whole = enter(roots, 't3', at('code/shop'));
    await whole.is('waiting');
    cart.leave();
    await whole.is('in');
    await enter(roots, 't4', at('code/shop/docs')).is('waiting');
  });

  it("fails the last of the tasks that are delegated into each other's folders, and the others go on", async () => {
    const { at, roots } = tree();
    mkdirSync(at('code/wiki'));
    const folders = ['code/shop', 'code/..blog', 'code/wiki'].map(at);
    const parents = folders.map((folder, index) => enter(roots, `t${index}`, folder));
    for (const parent of parents) await parent.is('in');
    await enter(roots, 't3', folders[1], ['t0']).is('waiting');
    const second = enter(roots, 't4', folders[2], ['t1']);
    await second.is('waiting');
    expect(String(await enter(roots, 't5', folders[0], ['t2']).done)).toContain('neither could go on');
    parents[2].leave();
    await second.is('in');
  });

  it('is no longer waited for by a task that is stopped', async () => {
    const { roots } = tree();
    await enter(roots, 't1').is('in');
    const waiting = enter(roots, 't2');
    await waiting.is('waiting');
    waiting.stop.abort('cancelled');
    expect(await waiting.done).toBe('cancelled');
  });

  it('is checked again after a wait', async () => {
    const { at, roots } = tree();
    const first = enter(roots, 't1', at('code/shop'));
    await first.is('in');
    const second = enter(roots, 't2', at('code/shop'));
    await second.is('waiting');
    rmSync(at('code/shop'), { recursive: true });
    symlinkSync(at('private'), at('code/shop'));
    first.leave();
    expect(String(await second.done)).toContain('--root');
  });
});

import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { parseSceneFile } from '../../../src/cafe/schema/parseSceneFile';
import { cpuTimesIn } from '../../../src/tools/bench/cpuTimes';
import { busyFrames, spreadOf } from '../../../src/tools/bench/statistics';
import { withMoreProps } from '../../../src/tools/bench/withMoreProps';

test('a slow frame counts though it drew nothing, and an idle one does not', () => {
  const frames = [3, 4, 5].map((cpuMs) => ({ drawCalls: 9, cpuMs }));
  const [idle, slow] = [0.2, 40].map((cpuMs) => ({ drawCalls: 0, cpuMs }));
  expect(busyFrames([idle, ...frames, slow])).toEqual([...frames, slow]);
});

test('the median and the 95th percentile are measured values, whatever their order', () => {
  expect(spreadOf(Array.from({ length: 100 }, (_, index) => 100 - index))).toEqual({ median: 50, p95: 95 });
  expect(spreadOf([7])).toEqual({ median: 7, p95: 7 });
  expect(() => spreadOf([])).toThrow('Nothing was measured');
});

test("CPU time is summed from each name's marks, and a stretch inside another counts once", () => {
  const mark = (message, tts) => ({ name: 'TimeStamp', ts: tts, tts, args: { data: { message } } });
  const marks = [
    ['end 0', 5],
    ['begin 1', 1000],
    ['begin 1', 1200],
    ['end 1', 1500],
    ['end 1', 3000],
    ['begin 2', 4000],
    ['end 2', 4250],
    ['begin 1', 9000],
    ['end 1', 9500],
  ];
  const cpuMs = cpuTimesIn(marks.map(([message, tts]) => mark(message, tts)));
  expect([cpuMs(1), cpuMs(2)]).toEqual([2.5, 0.25]);
  expect(() => cpuMs(0)).toThrow('no CPU time');
});

test('ten times the props has ten of each chair with its shadow, and one floor and one of each station', () => {
  const file = parseSceneFile(readFileSync('scenes/cafe.babylon'));
  const crowded = withMoreProps(file, 10);
  const copiesOf = (mesh) => crowded.meshes.filter(({ name }) => name === mesh.name);
  const seat = file.meshes.find((mesh) => mesh.metadata?.role === 'seat');
  expect(copiesOf(seat)).toHaveLength(10);
  expect(crowded.shadowGenerators[0].renderList).toEqual(expect.arrayContaining(copiesOf(seat).map(({ id }) => id)));
  const singles = file.meshes.filter((mesh) => mesh.name === 'Floor' || mesh.metadata?.role === 'station');
  expect(singles.map((mesh) => copiesOf(mesh).length)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  expect(new Set(crowded.meshes.map(({ id }) => id)).size).toBe(crowded.meshes.length);
});

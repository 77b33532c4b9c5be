import { setTimeout as sleep } from 'node:timers/promises';
import type { Point, Rect } from '../../gui/kit/widget';
import { DRINK_SHARE } from '../../gui/brewing/latte/paintLatte';
import { BOARD_RIM } from '../../gui/puzzles/TileBoard';
import { dealBrewingMatch } from '../../rules/brewing/dealBrewingMatch';
import { dealBrewingTray } from '../../rules/brewing/dealBrewingTray';
import { performStep } from '../../rules/brewing/latte/performStep';
import type { PourStep } from '../../rules/brewing/latte/types';
import { matchResult, trayResult } from '../../rules/brewing/puzzleResults';
import { dealRhythm } from '../../rules/brewing/rhythm';
import { dealTiming, pressTiming } from '../../rules/brewing/timing';
import { type GameResult, type Grade, NO_AIDS } from '../../rules/brewing/types';
import type { Cell } from '../../rules/puzzles/board';
import { swapTiles } from '../../rules/puzzles/match/matchGame';
import { rankSwaps } from '../../rules/puzzles/match/rankSwaps';
import type { MatchState, Swap } from '../../rules/puzzles/match/types';
import { spanOf } from '../../rules/puzzles/tray/placement';
import { rankTrayMoves } from '../../rules/puzzles/tray/rankTrayMoves';
import { placePiece } from '../../rules/puzzles/tray/trayGame';
import type { TrayMove, TrayState } from '../../rules/puzzles/tray/types';
import { gamesText } from '../../text/brewing/games';
import { puzzleText } from '../../text/brewing/puzzles';
import type { GameDriver } from './GameDriver';

const LONGEST_FRAME_MS = 900;

export interface Turn<State, Move> {
  readonly state: State;
  readonly move: Move;
}

async function boxOf(game: GameDriver, ko: string, en: string): Promise<Rect> {
  const box = await game.page.getByRole('img', { name: new RegExp(`^(${ko}|${en})$`) }).boundingBox();
  if (!box) throw new Error(`"${en}" is not on screen.`);
  return box;
}

export const playArea = (game: GameDriver): Promise<Rect> => boxOf(game, gamesText.ko.playArea, gamesText.en.playArea);

export async function cellPoint(game: GameDriver, size: number, { row, column }: Cell): Promise<Point> {
  const { x, y, width } = await boxOf(game, puzzleText.ko.board, puzzleText.en.board);
  const pitch = (width - 2 * BOARD_RIM) / size;
  return { x: x + BOARD_RIM + (column + 0.5) * pitch, y: y + BOARD_RIM + (row + 0.5) * pitch };
}

/** Where a move's piece lies in the hand, and where its middle has to go. */
export async function trayMovePoints(game: GameDriver, state: TrayState, move: TrayMove): Promise<[Point, Point]> {
  const hand = await boxOf(game, puzzleText.ko.hand, puzzleText.en.hand);
  const along = (move.slot + 0.5) / state.hand.length;
  const [across, down] = hand.width > hand.height ? [along, 0.5] : [0.5, along];
  const { rows, columns } = spanOf(state.hand[move.slot] ?? []);
  const middle = { row: move.row + (rows - 1) / 2, column: move.column + (columns - 1) / 2 };
  return [
    { x: hand.x + hand.width * across, y: hand.y + hand.height * down },
    await cellPoint(game, state.config.size, middle),
  ];
}

export interface Pointer {
  down(at: Point): Promise<unknown>;
  move(to: Point): Promise<unknown>;
  up(): Promise<unknown>;
}

/** @param beforeUp Runs while the button is still down. */
export function mouseOf({ page: { mouse } }: GameDriver, beforeUp?: () => Promise<void>): Pointer {
  return {
    down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
    move: ({ x, y }) => mouse.move(x, y),
    up: () => Promise.resolve(beforeUp?.()).then(() => mouse.up()),
  };
}

async function drag(pointer: Pointer, from: Point, to: Point): Promise<void> {
  await pointer.down(from);
  await pointer.move(to);
  await pointer.up();
}

export async function dragTrayMove(
  game: GameDriver,
  state: TrayState,
  move: TrayMove,
  pointer = mouseOf(game),
): Promise<void> {
  await drag(pointer, ...(await trayMovePoints(game, state, move)));
}

export async function dragSwap(game: GameDriver, { config }: MatchState, { from, to }: Swap): Promise<void> {
  await drag(mouseOf(game), await cellPoint(game, config.size, from), await cellPoint(game, config.size, to));
}

/** Lets time pass in frames short enough not to count as a stall. */
export async function pass(game: GameDriver, ms: number): Promise<void> {
  for (let left = ms; left > 0; left -= LONGEST_FRAME_MS) await game.skip(Math.min(LONGEST_FRAME_MS, left));
}

/** The waits between the presses of a flawless game, in ms. */
export function flawlessWaits(kind: 'rhythm' | 'timing', seed: string): number[] {
  let state = dealTiming(seed);
  const times =
    kind === 'rhythm'
      ? dealRhythm(seed).notes
      : state.targets.map(({ at, speed }) => {
          const atMs = Math.round(state.leavesMs + Math.abs(at - state.from) / speed);
          state = pressTiming(state, atMs);
          return atMs;
        });
  return times.map((atMs, index) => atMs - (times[index - 1] ?? 0));
}

interface PuzzleRules<State, Move> {
  rank(state: State): Move[];
  play(state: State, move: Move): { state: State };
  resultOf(state: State): GameResult;
}

function search<State extends { status: string }, Move>(
  state: State,
  rules: PuzzleRules<State, Move>,
  grade: Grade,
): Turn<State, Move>[] | null {
  if (state.status !== 'playing') return rules.resultOf(state).grade === grade ? [] : null;
  for (const move of grade === 'off' ? rules.rank(state).reverse() : rules.rank(state)) {
    const rest = search(rules.play(state, move).state, rules, grade);
    if (rest) return [{ state, move }, ...rest];
  }
  return null;
}

/** This and the next give moves that end a deal with the grade, or none if there is no way. */
export function trayTurns(seed: string, grade: Grade): Turn<TrayState, TrayMove>[] {
  return (
    search(dealBrewingTray(seed, NO_AIDS), { rank: rankTrayMoves, play: placePiece, resultOf: trayResult }, grade) ?? []
  );
}

export function matchTurns(seed: string, grade: Grade): Turn<MatchState, Swap>[] {
  return (
    search(dealBrewingMatch(seed, NO_AIDS), { rank: rankSwaps, play: swapTiles, resultOf: matchResult }, grade) ?? []
  );
}

function pointInCup(cup: Rect, { x, y }: Point): Point {
  return { x: cup.x + (cup.width * (1 + x * DRINK_SHARE)) / 2, y: cup.y + (cup.height * (1 + y * DRINK_SHARE)) / 2 };
}

/** Follows one step of the guide with a pointer that reports ten times a second. Needs a frozen clock. */
export async function pourStep(game: GameDriver, step: PourStep, pointer = mouseOf(game)): Promise<void> {
  const cup = await playArea(game);
  const samples = performStep(step);
  const stops = samples.filter(
    (_, tick) => tick === samples.length - 1 || tick === 0 || ('path' in step && tick % 5 === 0),
  );
  for (const [index, stop] of stops.entries()) {
    await pass(game, stop.atMs - (stops[index - 1]?.atMs ?? 0));
    await (index === 0 ? pointer.down : pointer.move)(pointInCup(cup, stop));
  }
  await pointer.up();
}

/** Follows one step in real time, with a mouse that reports at every tick of the pour, as a hand's does. */
export async function pourStepLive(game: GameDriver, step: PourStep): Promise<void> {
  const cup = await playArea(game);
  // Playwright's own mouse runs a script in the page at every move of a drag, to see whether it is a drag and drop.
  const session = await game.page.context().newCDPSession(game.page);
  const report = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', at: Point): Promise<unknown> =>
    session.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount: 1, ...pointInCup(cup, at) });
  const samples = performStep(step);
  const start = performance.now();
  for (const [index, sample] of samples.entries()) {
    await sleep(Math.max(0, start + sample.atMs - performance.now()));
    await report(index === 0 ? 'mousePressed' : 'mouseMoved', sample);
    if (index === samples.length - 1) await report('mouseReleased', sample);
  }
  await session.detach();
}

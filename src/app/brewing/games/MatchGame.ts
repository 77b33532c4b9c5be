import { puzzleCounters, type PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { BREWING_TILES } from '../../../gui/brewing/playAreaPaints';
import { row } from '../../../gui/kit/boxes';
import type { Point, Viewport, Widget } from '../../../gui/kit/widget';
import { layOutTray } from '../../../gui/puzzles/layOutTray';
import { MatchView } from '../../../gui/puzzles/MatchView';
import { prizeRack } from '../../../gui/puzzles/prizeRack';
import { leastBoardSide } from '../../../gui/puzzles/TileBoard';
import { colorOfFace, type Prize, type TileFace } from '../../../gui/puzzles/tileLook';
import type { KeyPress } from '../../../platform/input/events';
import { dealBrewingMatch } from '../../../rules/brewing/dealBrewingMatch';
import { matchResult } from '../../../rules/brewing/puzzleResults';
import type { GamePlay } from '../../../rules/brewing/types';
import { type Cell, cellAt } from '../../../rules/puzzles/board';
import { swapTiles } from '../../../rules/puzzles/match/matchGame';
import { rankSwaps } from '../../../rules/puzzles/match/rankSwaps';
import type { MatchCells, MatchEvent, MatchState, Swap } from '../../../rules/puzzles/match/types';
import type { GameContext, Minigame } from './Minigame';

/** Pink, green and violet: none can be taken for ice or lemon. */
const PLAIN_FACES = [0, 3, 4];
const HINT_AFTER_MS = 6000;

export class MatchGame implements Minigame {
  readonly isTimed = false;
  private state: MatchState;
  private readonly prize: Prize;
  private readonly faces: readonly TileFace[];
  private readonly view: MatchView;
  /** Follows the playback, where the state has already counted the whole cascade. */
  private shownPrizes = 0;
  private swaps: readonly Swap[] = [];
  private hintInMs = HINT_AFTER_MS;

  constructor(private readonly context: GameContext) {
    this.state = dealBrewingMatch(context.game.seed, context.aids);
    for (const swap of context.earlier?.kind === 'match' ? context.earlier.swaps : []) {
      const { state } = swapTiles(this.state, swap);
      if (state.status === 'playing') this.take(swap, state);
    }
    this.shownPrizes = this.state.collected;
    this.prize = context.game.handling === 'garnish' ? 'lemon' : 'ice';
    this.faces = [this.prize, ...PLAIN_FACES];
    this.view = new MatchView(this.state, BREWING_TILES, this.faces, {
      onSwap: (swap) => this.swap(swap),
      onShow: (event, cells) => this.show(event, cells),
      onSettled: () => this.settle(),
      onChange: context.refresh,
    });
  }

  get play(): GamePlay {
    return { kind: 'match', swaps: this.swaps };
  }

  playArea(viewport: Viewport, { width, maxHeight }: PlayAreaSpace): Widget {
    const { side, hand } = layOutTray(width, Math.min(maxHeight, width * 0.8), leastBoardSide(this.state.config.size));
    const tally = { prize: this.prize, count: this.shownPrizes, goal: this.state.config.goal };
    return row({ justify: 'center', gap: hand.x - side }, [
      this.view.widget(viewport, side),
      prizeRack(this.view.board, hand, tally),
    ]);
  }

  counters(viewport: Viewport): Widget[] {
    return puzzleCounters(viewport, this.prize, this.shownPrizes, this.state.config.goal, this.state.movesLeft);
  }

  advance(ms: number): void {
    this.view.advance(ms);
    if (this.view.isBusy || (this.hintInMs -= ms) > 0) return;
    this.hintInMs = Infinity;
    this.view.suggest(rankSwaps(this.state)[0] ?? null);
  }

  key(key: KeyPress): boolean {
    return this.view.key(key);
  }

  private take(swap: Swap, state: MatchState): void {
    if (state !== this.state) this.swaps = [...this.swaps, swap];
    this.state = state;
  }

  private swap(swap: Swap): void {
    const { state, events } = swapTiles(this.state, swap);
    this.take(swap, state);
    this.hintInMs = HINT_AFTER_MS;
    this.view.isEnabled = state.status === 'playing';
    if (state.status !== 'playing') this.context.record(matchResult(state));
    this.context.keep();
    this.view.play(swap, events, this.context.services.gui.reducedMotion);
  }

  private show(event: MatchEvent, cells: MatchCells): void {
    const { synth, effects, haptics, cafe } = this.context.services;
    if (event.type === 'refused') synth.play('tick', -14);
    if (event.type === 'shuffled') synth.play('drain');
    if (event.type === 'swapped') {
      synth.play('click');
      haptics.pulse('light');
    }
    if (event.type !== 'cleared') return;

    const { size, goal } = this.state.config;
    const places = event.indices.map((index) => {
      const at = this.onScreen(cellAt(index, size));
      effects.sparks(at, colorOfFace(this.faces[cells[index] ?? 0] ?? 0, BREWING_TILES), 6);
      return at;
    });
    synth.play('pop', Math.min(12, 3 * event.cascade));
    effects.combo(event.cascade, this.onScreen({ row: 0, column: (size - 1) / 2 }));
    const middle = places[places.length >> 1];
    if (event.prizes === 0 || !middle) return;
    this.shownPrizes += event.prizes;
    synth.play('ice');
    effects.float(`+${event.prizes}`, middle);
    if (this.state.status === 'playing') cafe.cup.preview(this.context.pour, Math.min(1, this.shownPrizes / goal));
  }

  private settle(): void {
    if (this.state.status !== 'playing') this.context.finish(matchResult(this.state));
  }

  private onScreen(cell: Cell): Point {
    const { x = 0, y = 0 } = this.context.services.gui.rectOf('match') ?? {};
    const at = this.view.board.centreOf(cell);
    return { x: x + at.x, y: y + at.y };
  }
}

import { isInPlay, isThirsty, TOOLS } from '../../rules/service/decideUse';
import type { Place, PlaceKind } from '../../rules/service/ServiceFloor';
import { type Barista, carries, PLAYER } from '../../rules/service/state';
import type { Language } from '../../text/language';
import { placeName, promptFor } from '../../text/service/describeFloor';
import { floorText } from '../../text/service/floorText';
import { drawing } from '../icons/drawing';
import { grid } from '../kit/boxes';
import { button } from '../kit/button';
import { chip, text } from '../kit/text';
import type { Child, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { PLACE_DRAWINGS } from './drawings';
import { isNeeded, type ServiceHudModel, takesFocus } from './HudModel';

/** A button of the dock. A chore's leads to whichever place needs it next. */
export interface DockCell {
  readonly key: string;
  /** Gives it its picture and its word. */
  readonly face: keyof typeof PLACE_DRAWINGS;
  readonly place: Place;
  readonly count?: number;
}

function matFor({ game: { floor, state, terms }, jobs }: ServiceHudModel, { tray }: Barista): Place | undefined {
  const mats = floor.all('mat');
  const [free, full] = [mats.find(({ index }) => !state.mats[index]), mats.find(({ index }) => state.mats[index])];
  const putsDown = tray.length === terms.traySize || (terms.features.has('runner') && tray.length > 0);
  return jobs.find(({ place }) => place.kind === 'mat')?.place ?? (putsDown ? (free ?? full) : (full ?? free));
}

/** The nearest that is not on the way already; or else the tool's own place, while it is being carried. */
function choreCell(model: ServiceHudModel, player: Barista, tool: 'wateringCan' | 'mop', places: Place[]): DockCell[] {
  const { floor } = model.game;
  const [next = places[0]] = places
    .filter(({ id }) => !model.stops.some((stop) => stop.id === id))
    .sort((a, b) => floor.distance(player, a) - floor.distance(player, b));
  const [key, face] = [`${tool} chore`, tool === 'mop' ? ('puddle' as const) : ('plant' as const)];
  if (next) return [{ key, face, place: next, count: places.length }];
  if (carries(player, tool)) return floor.all(tool).map((place) => ({ key, face: tool, place }));
  return tool === 'mop' ? [] : floor.plants.slice(0, 1).map((place) => ({ key, face, place }));
}

/** In the order in which the week brings them, so that each stays where a thumb has learnt it. */
export function dockCells(model: ServiceHudModel): DockCell[] {
  const { game } = model;
  const { floor, state, terms } = game;
  const player = state.baristas[PLAYER] as Barista;
  const counts: Partial<Record<PlaceKind, number>> = { cupRack: state.cleanCups, sink: state.sink.cups || undefined };
  const own = (...faces: DockCell['face'][]): DockCell[] =>
    faces.flatMap((face) => floor.all(face).map((place) => ({ key: face, face, place, count: counts[face] })));
  const mat = (terms.day > 2 || state.mats.some(Boolean)) && matFor(model, player);
  const puddles = state.puddles.map((puddle) => floor.puddleAt(puddle));
  return [
    ...own('cupRack', 'ice', 'water', 'hotWater', 'espresso', 'sink', 'milk'),
    ...choreCell(
      model,
      player,
      'wateringCan',
      floor.plants.filter((plant) => isThirsty(game, plant)),
    ),
    ...(mat ? [{ key: 'mats', face: 'mat', place: mat } as const] : []),
    ...own('steamedMilk', 'cakeCase'),
    ...choreCell(model, player, 'mop', puddles),
  ].filter(({ place }) => isInPlay(game, place));
}

/** Its places in the player's next stops, such as "1" or "2 3". */
export function stopBadge({ stops }: ServiceHudModel, { id }: Place): Child {
  const numbers = stops.flatMap((stop, index) => (stop.id === id ? index + 1 : [])).join(' ');
  const style = {
    pin: { left: -2, top: -5 },
    padding: [0, 6],
    fill: COLORS.focus,
    color: COLORS.white,
    silent: true,
  } as const;
  return numbers !== '' && chip(numbers, style);
}

function cell(
  model: ServiceHudModel,
  { key, face, place, count }: DockCell,
  language: Language,
  height: number,
): Widget {
  const { game, matching } = model;
  const words = floorText[language];
  const tool = count === undefined ? undefined : game.floor.find(TOOLS[face] ?? '');
  const needed = isNeeded(model, place) || (tool !== undefined && isNeeded(model, tool));
  const prompt = tool ? words.uses[face === 'plant' ? 'water' : 'mop'] : promptFor(game, place, language, matching);
  const label = [placeName(game, place, language), prompt, needed && words.needed];
  return button(label.filter(Boolean).join(', '), () => model.onGo(place), {
    ...{ key, row: false, gap: 0, padding: [1, 0, 4, 0], height, instant: true, skin: { radius: 12 } },
    tone: needed ? 'gold' : 'plain',
    autofocus: takesFocus(model, place),
    content: (color) => [
      drawing(PLACE_DRAWINGS[face], height - 24, { opacity: needed ? 1 : 0.75 }),
      text(words.places[face][1], { size: 12, color, silent: true, textAlign: 'center' }),
      count !== undefined &&
        chip(String(count), {
          ...{ pin: { right: 0, top: 0 }, padding: [0, 5], silent: true, color: COLORS.white },
          fill: count === 0 ? COLORS.red : COLORS.green,
          twin: { role: 'img', label: `${words.counted[face] ?? ''}: ${count}` },
        }),
      stopBadge(model, place),
    ],
  });
}

/** A button for each place at the bar, and for each chore. Those that would help now are lit. */
export function dock(
  model: ServiceHudModel,
  language: Language,
  size: { columns: number; height: number },
  options: Widget = {},
): Widget {
  const cells = dockCells(model).map((known) => cell(model, known, language, size.height));
  return grid({ key: 'dock', columns: size.columns, gap: 4, unhurried: true, ...options }, cells);
}

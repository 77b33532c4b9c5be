import type { Dresser, PropFacts } from '../../cafe/myCafe/Dresser';
import type { Hold, Touched } from '../../cafe/myCafe/Surfaces';
import { DYES } from '../../content/myCafe/things';
import { findClash, type LayoutFault } from '../../rules/myCafe/findLayoutFault';
import { layoutOf, putAway, withChange, withLayout, withoutChange } from '../../rules/myCafe/layouts';
import type { CafeLayout, Change, Pose3 } from '../../rules/myCafe/types';
import type { Services } from '../Services';
import { decorOf } from './dressing';

type WorkshopServices = Pick<Services, 'save' | 'gui'>;

const TURN = Math.PI / 8;

export interface Held {
  readonly id: string;
  readonly facts: PropFacts;
  readonly from: Pose3 | undefined;
  change: Change;
  fault: LayoutFault | null;
}

/** Changes one café's layout. Only what has been judged sound reaches the save. */
export class Workshop {
  held: Held | null = null;
  private readonly history: CafeLayout[] = [];

  constructor(
    private readonly services: WorkshopServices,
    readonly dresser: Dresser,
    private readonly cafeId: string,
  ) {}

  get layout(): CafeLayout {
    return layoutOf(this.services.save.data.myCafe, this.cafeId);
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  show(layout = this.layout): CafeLayout {
    const { save, gui } = this.services;
    return this.dresser.show(decorOf(save.data, layout, gui.viewport.language));
  }

  pickUp(id: string): void {
    const change = this.layout.changes.find((known) => known.id === id) ?? { id };
    this.held = { id, change, facts: this.dresser.factsOf(id), from: this.dresser.cafe.props.placeOf(id), fault: null };
  }

  /** Brings a thing out of storage, to the first of these places that will have it. */
  takeOut(id: string, places: readonly Pick<Touched, 'point' | 'normal'>[], yaw: number): void {
    const { x, y, z } = places[0]?.point ?? this.dresser.cafe.player.feet;
    const change = { id, place: { x, y, z, yaw } };
    this.show(withChange(this.layout, change));
    const held: Held = (this.held = { id, change, facts: this.dresser.factsOf(id), from: undefined, fault: 'noHold' });
    for (const place of places) if (held.fault) this.carryTo(place);
  }

  carryTo(touched: Pick<Touched, 'point' | 'normal'> | undefined): void {
    const { held, dresser } = this;
    if (!held?.facts.isMovable || !touched) return;
    const hold = dresser.surfaces.holdNear(held.id, held.facts.mount, touched, dresser.cafe.props.placeOf(held.id).yaw);
    if (hold && this.canStandOn(hold.on)) this.move(held, { on: undefined, ...hold });
    else held.fault = 'noHold';
  }

  turn(steps: number): void {
    const { held } = this;
    if (!held?.facts.isMovable || held.facts.mount === 'wall' || held.fault === 'noHold') return;
    const place = held.change.place ?? this.dresser.cafe.props.placeOf(held.id);
    this.move(held, { place: { ...place, yaw: (place.yaw + steps * TURN) % (2 * Math.PI) } });
  }

  /** To the next dye, and after the last to its own colour. */
  dye(): void {
    const { held } = this;
    if (!held) return;
    const colour = DYES[DYES.indexOf(held.change.colour ?? '') + 1];
    held.change = { ...held.change, colour };
    this.dresser.cafe.props.recolour(held.id, colour ?? null);
  }

  putDown(): LayoutFault | null {
    const { held } = this;
    if (!held || held.fault) return held?.fault ?? null;
    const { id, change, from } = held;
    const layout =
      (change.place ?? change.colour) ? withChange(this.layout, change, from) : withoutChange(this.layout, id);
    const shown = this.show(layout);
    held.fault = this.findFault(shown, layout);
    if (!held.fault) this.keep(shown);
    return held.fault;
  }

  store(): LayoutFault | null {
    return this.held && this.attempt(putAway(this.layout, this.held.id));
  }

  /** Keeps a layout unless it has a fault. Either way the hand is empty afterwards. */
  attempt(layout: CafeLayout): LayoutFault | null {
    const shown = this.show(layout);
    const fault = this.findFault(shown, layout);
    if (fault) this.letGo();
    else this.keep(shown);
    return fault;
  }

  letGo(): void {
    this.held = null;
    this.show();
  }

  undo(): void {
    const layout = this.history.pop();
    if (layout) this.write(layout);
    this.letGo();
  }

  private findFault(shown: CafeLayout, asked: CafeLayout): LayoutFault | null {
    const { dresser } = this;
    const floats = ({ id, place }: Change): boolean =>
      place !== undefined &&
      dresser.cafe.props.nodeOf(id) !== undefined &&
      !dresser.surfaces.isHeld(id, dresser.factsOf(id).mount, place);
    return shown.changes.length < asked.changes.length || shown.changes.some(floats)
      ? 'noHold'
      : dresser.findFault(shown);
  }

  /** Furniture and shelves, but no seat, and nothing that itself stands on something. */
  private canStandOn(id: string | undefined): boolean {
    if (id === undefined) return true;
    const { mount, isPlant, isLamp } = this.dresser.factsOf(id);
    return (
      mount !== 'surface' && !isPlant && !isLamp && !this.dresser.cafe.props.plan.seats.some((seat) => seat.id === id)
    );
  }

  private move(held: Held, hold: Hold): void {
    const { props } = this.dresser.cafe;
    held.change = { ...held.change, ...hold };
    props.move(held.id, hold.place);
    held.fault = findClash(props.plan, held.id);
  }

  private keep(layout: CafeLayout): void {
    this.held = null;
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    this.history.push(this.layout);
    this.write(layout);
  }

  private write(layout: CafeLayout): void {
    const { save } = this.services;
    save.update({ myCafe: withLayout(save.data.myCafe, layout) });
  }
}

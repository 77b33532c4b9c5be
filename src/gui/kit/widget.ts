import type { InputDevice, PointerTouch } from '../../platform/input/events';
import type { Language } from '../../text/language';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** What a screen is laid out for. Sizes are GUI pixels: CSS pixels, scaled up on large displays. */
export interface Viewport {
  /** Inside the safe area. */
  readonly width: number;
  readonly height: number;
  /** A phone held upright. */
  readonly narrow: boolean;
  /** A phone on its side. It is never `narrow` as well. */
  readonly short: boolean;
  /** The device used last. */
  readonly device: InputDevice;
  readonly language: Language;
}

export type Length = number | `${number}%`;
/** All sides; vertical and horizontal; or top, right, bottom and left. */
export type Sides = number | readonly [number, number] | readonly [number, number, number, number];
type Alignment = 'start' | 'center' | 'end' | 'stretch';

/** Flexbox. Children go down a column unless `row` is set. */
export interface Layout {
  readonly row?: boolean;
  readonly wrap?: boolean;
  readonly gap?: number;
  readonly padding?: Sides;
  readonly margin?: Sides;
  readonly align?: Alignment;
  readonly alignSelf?: Alignment;
  readonly justify?: 'start' | 'center' | 'end' | 'between' | 'evenly';
  /** Share of the space left over. */
  readonly grow?: number;
  /** Share of the whole line, whatever the content's size. */
  readonly flex?: number;
  /** By default only what is in a row and has no fixed width shrinks. */
  readonly shrink?: boolean;
  readonly width?: Length;
  readonly height?: Length;
  readonly minWidth?: Length;
  readonly minHeight?: Length;
  readonly maxWidth?: Length;
  readonly maxHeight?: Length;
  /** Takes the widget out of the flow and pins it to its parent's edges. */
  readonly pin?: { readonly left?: Length; readonly top?: Length; readonly right?: Length; readonly bottom?: Length };
  /**
   * Is laid out by itself, so that a change in it and a change round it do not redo each other. It needs a `key` and a
   * `width` in pixels, and is as tall as its content.
   */
  readonly apart?: boolean;
}

export interface Skin {
  /** A colour, or a gradient from top to bottom. */
  readonly fill?: string | readonly string[];
  readonly radius?: number;
  readonly border?: string;
  readonly borderWidth?: number;
  readonly shadow?: boolean;
  /** Colour of a raised edge along the bottom, which sinks when pressed. */
  readonly lip?: string;
}

export interface TextStyle {
  readonly size?: number;
  readonly color?: string;
  /** The round headline face. */
  readonly display?: boolean;
  readonly textAlign?: 'left' | 'center' | 'right';
  readonly outline?: string;
  /** Shrinks towards the smallest legible size before it wraps. */
  readonly fit?: boolean;
  /** Left out of the DOM mirror: decoration, or a button's own label. */
  readonly silent?: boolean;
}

/** Paints in GUI pixels, with the origin at the widget's top left. */
export type Painter = (context: CanvasRenderingContext2D, width: number, height: number) => void;

export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Radians, clockwise. */
  readonly rotation?: number;
  readonly alpha?: number;
}

/** Moves a widget's finished texture, so it costs no upload. Give the widget a new `key` to play it again. */
export interface Motion {
  /** `Infinity` for a loop. */
  readonly durationMs: number;
  /** @param ms Since the widget appeared, up to `durationMs`. */
  at(ms: number): Pose;
  /** Carries meaning, so it also plays under reduced motion. */
  readonly essential?: boolean;
}

/** A picture that is painted once, and can then be stamped anywhere, any number of times, at no upload. */
export interface Sprite {
  /** Names what it looks like: sprites with one id are painted only once. */
  readonly id: string;
  /** What it covers about its origin. Paint outside it is cut off. */
  readonly box: Rect;
  paint(context: CanvasRenderingContext2D): void;
  /** For a sprite that keeps changing. It is painted again in its old place when this does. */
  readonly version?: string | number;
  /** The most texture pixels across that are worth painting. */
  readonly mostPixels?: number;
}

export interface StampStyle extends Pose {
  /** `#RRGGBB` or `#RRGGBBAA`, which its colours are multiplied by. */
  readonly color?: string;
  /** Shows only this part of its box. */
  readonly crop?: Rect;
}

export interface Stamper {
  stamp(sprite: Sprite, style?: StampStyle): void;
  /** Stamps about a new origin. */
  within(pose: Pose, stamp: () => void): void;
}

export interface SpriteScene {
  stamp(stamper: Stamper): void;
  /** Stamped again on every frame, and not only when its screen is refreshed. */
  readonly isLive: boolean;
  /** GUI pixels to one of its own units. The default is 1. */
  readonly unit?: number;
  /** Lets sprites reach beyond the widget. */
  readonly overflows?: boolean;
}

export interface Press {
  /** The accessible name. */
  readonly label: string;
  onPress(): void;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly selected?: boolean;
  /** What a press commits to, such as a price. With another offer it is a new button, which a double press misses. */
  readonly offer?: string | number;
  /** Takes the focus when it appears. */
  readonly autofocus?: boolean;
  /** Acts as the pointer lands instead of when it lifts, and without the click sound: for play against the clock. */
  readonly instant?: boolean;
}

/** The element that stands for a widget in the DOM mirror, beyond those that text and buttons get anyway. */
export interface Twin {
  readonly role: 'dialog' | 'status' | 'heading' | 'group' | 'img';
  readonly label?: string;
  /** Changes inside it are read out. */
  readonly live?: boolean;
}

/** One node of a screen. Build these with the functions beside this file. */
export interface Widget extends Layout {
  /** Keeps the widget's focus, scroll position and motion when its siblings change, and names it for `Gui.rectOf`. */
  readonly key?: string;
  readonly children?: readonly Widget[];
  readonly skin?: Skin;
  readonly text?: TextStyle & { readonly value: string };
  /** Painted again when `version` changes. */
  readonly picture?: { readonly paint: Painter; readonly version: string | number };
  readonly sprites?: SpriteScene;
  /** A flat `#RRGGBBAA` over the widget's rectangle, which needs no texture. */
  readonly tint?: string;
  /** Covers the whole canvas, safe area or not. */
  readonly bleed?: boolean;
  readonly scrolls?: boolean;
  readonly motion?: Motion;
  /** Gets a texture of its own, so that it changes without its panel being uploaded again. */
  readonly ownSheet?: boolean;
  /**
   * Names a texture of its own that lasts as long as its screen. The next widget of that name paints over only what
   * differs. Two must not show at once.
   */
  readonly keptSheet?: string;
  /** Gets a texture of its own, whose changes may wait a few frames for a quiet one, unless it is being pressed. */
  readonly unhurried?: boolean;
  readonly press?: Press;
  /** Gets a pointer from landing to lifting, in the widget's own coordinates. */
  onPointer?(touch: PointerTouch, size: Rect): void;
  /** A game is played on it, so presses are still coming for a moment after it has gone. */
  readonly isPlaySurface?: boolean;
  onWheel?(deltaY: number): void;
  /** Esc, or a gamepad's B, on a dialog. */
  onDismiss?(): void;
  /** Pointers go through it and its children. */
  readonly passThrough?: boolean;
  readonly twin?: Twin;
}

/** Falsy children are dropped, so that `condition && widget` can stand in a list. */
export type Child = Widget | false | null | undefined;

import type { RushGuest } from './rush';

/** As in '#4F8F5B'. */
export type Colour = `#${string}`;

export type Body = 'average' | 'small' | 'tall' | 'round' | 'broad';
/** Everyone but a human has a head of their own. Ghosts float and are drawn without legs. */
export type Species = 'human' | 'elf' | 'cat' | 'dog' | 'bear' | 'rabbit' | 'frog' | 'robot' | 'alien' | 'ghost';
export type Hair =
  | 'short'
  | 'parted'
  | 'spiky'
  | 'curly'
  | 'bob'
  | 'long'
  | 'ponytail'
  | 'pigtails'
  | 'bun'
  | 'pompadour'
  | 'mohawk'
  | 'balding';
export type Hat =
  | 'cap'
  | 'beanie'
  | 'beret'
  | 'bucket'
  | 'straw'
  | 'fedora'
  | 'topHat'
  | 'gat'
  | 'cowboy'
  | 'peakedCap'
  | 'hardHat'
  | 'chef'
  | 'hood'
  | 'headband'
  | 'headphones'
  | 'ribbon'
  | 'flower'
  | 'crown'
  | 'wizard'
  | 'knight'
  | 'pirate'
  | 'spaceHelmet'
  | 'horns'
  | 'halo';
export type Outfit =
  | 'tee'
  | 'stripes'
  | 'sweater'
  | 'hoodie'
  | 'jacket'
  | 'suit'
  | 'coat'
  | 'dress'
  | 'robe'
  | 'apron'
  | 'overalls'
  | 'armour'
  | 'spacesuit';
/** Worn, in any combination. Facial hair takes the hair's colour, and cloth the accent colour. */
export type Extra =
  | 'glasses'
  | 'sunglasses'
  | 'monocle'
  | 'eyepatch'
  | 'moustache'
  | 'beard'
  | 'longBeard'
  | 'scarf'
  | 'tie'
  | 'bowTie'
  | 'necklace'
  | 'cape'
  | 'wings'
  | 'backpack'
  | 'bedroll'
  | 'satchel';
/** Held in the left hand. */
export type Prop =
  | 'camera'
  | 'book'
  | 'newspaper'
  | 'phone'
  | 'laptop'
  | 'clipboard'
  | 'briefcase'
  | 'parcel'
  | 'umbrella'
  | 'cane'
  | 'staff'
  | 'wand'
  | 'baton'
  | 'sword'
  | 'sunflower'
  | 'balloon'
  | 'guitar'
  | 'microphone'
  | 'magnifier'
  | 'paintbrush'
  | 'dumbbell'
  | 'wrench'
  | 'fish';

/** The face at rest; reactions play over it. */
export interface Face {
  readonly eyes: 'round' | 'dot' | 'lashes' | 'sleepy' | 'sharp' | 'smiling';
  readonly mouth: 'smile' | 'grin' | 'flat' | 'frown' | 'cat' | 'fangs';
  readonly brows?: 'soft' | 'thick' | 'stern' | 'worried';
  readonly cheeks?: 'blush' | 'freckles' | 'tired';
  readonly eyeColour?: Colour;
}

export interface GuestLook {
  readonly body: Body;
  /** Human if left out. */
  readonly species?: Species;
  /** Skin, fur or metal. */
  readonly skin: Colour;
  readonly hair?: { readonly style: Hair; readonly colour: Colour };
  readonly hat?: { readonly style: Hat; readonly colour: Colour };
  readonly outfit: Outfit;
  /** `accent` is for trims, hat bands, extras and the prop. */
  readonly colours: { readonly top: Colour; readonly bottom: Colour; readonly accent: Colour };
  readonly extras?: readonly Extra[];
  readonly prop?: Prop;
  readonly face: Face;
}

export const SKIN = {
  fair: '#FFE0C8',
  peach: '#FBCFAA',
  tan: '#E5AE80',
  brown: '#B57B52',
  deep: '#855539',
} as const satisfies Record<string, Colour>;

export const RUSH_LOOKS: Readonly<Record<RushGuest, GuestLook>> = {
  sunny: {
    body: 'average',
    skin: SKIN.peach,
    hair: { style: 'long', colour: '#C9772F' },
    hat: { style: 'straw', colour: '#F2D58C' },
    outfit: 'dress',
    colours: { top: '#FFCB45', bottom: '#FFF6E0', accent: '#F0754F' },
    prop: 'sunflower',
    face: { eyes: 'lashes', mouth: 'grin', cheeks: 'freckles', eyeColour: '#8A5A24' },
  },
  regular: {
    body: 'round',
    skin: SKIN.peach,
    hair: { style: 'balding', colour: '#E9E6E0' },
    outfit: 'jacket',
    colours: { top: '#B5763F', bottom: '#56604F', accent: '#3F7F5B' },
    extras: ['glasses', 'moustache', 'bowTie'],
    prop: 'newspaper',
    face: { eyes: 'dot', mouth: 'smile', brows: 'thick', cheeks: 'blush' },
  },
  photographer: {
    body: 'tall',
    skin: SKIN.fair,
    hair: { style: 'parted', colour: '#3E302C' },
    hat: { style: 'beret', colour: '#C8402F' },
    outfit: 'stripes',
    colours: { top: '#FFF6E6', bottom: '#33415C', accent: '#35507F' },
    prop: 'camera',
    face: { eyes: 'round', mouth: 'smile', eyeColour: '#46688F' },
  },
  hiker: {
    body: 'broad',
    skin: SKIN.tan,
    hair: { style: 'short', colour: '#5A3A24' },
    hat: { style: 'bucket', colour: '#7F9A52' },
    outfit: 'jacket',
    colours: { top: '#E8703A', bottom: '#77694A', accent: '#2F8088' },
    extras: ['backpack', 'bedroll'],
    prop: 'cane',
    face: { eyes: 'round', mouth: 'grin', brows: 'thick', cheeks: 'blush' },
  },
  quiet: {
    body: 'small',
    skin: SKIN.fair,
    hair: { style: 'bob', colour: '#39395A' },
    hat: { style: 'headphones', colour: '#F4EEE4' },
    outfit: 'sweater',
    colours: { top: '#A59AD2', bottom: '#4A4F6E', accent: '#5F9E9A' },
    prop: 'book',
    face: { eyes: 'sleepy', mouth: 'smile', cheeks: 'blush', eyeColour: '#6A5A9E' },
  },
  friend: {
    body: 'average',
    skin: SKIN.brown,
    hair: { style: 'pigtails', colour: '#3A2622' },
    hat: { style: 'cap', colour: '#58B7C9' },
    outfit: 'hoodie',
    colours: { top: '#F58FA5', bottom: '#4E78B0', accent: '#FFE07A' },
    prop: 'phone',
    face: { eyes: 'lashes', mouth: 'cat', cheeks: 'blush' },
  },
};

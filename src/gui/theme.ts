export const COLORS = {
  ivory: '#FFF9EC',
  panel: 'rgba(255, 249, 236, 0.93)',
  white: '#FFFFFF',
  cream: '#F3E9D2',
  line: '#E2D5B7',
  ink: '#26332B',
  muted: '#56645A',
  green: '#1F5B3F',
  leaf: '#4F8F5B',
  sage: '#CFE3CF',
  mint: '#E6F0DF',
  gold: '#E0A83B',
  paleGold: '#FBE7B0',
  /** Gold that is dark enough to read on ivory. */
  goldText: '#855A08',
  orange: '#F07F2A',
  red: '#B93726',
  pink: '#F58BB0',
  teal: '#7FC4BF',
  wood: '#8A6240',
  night: '#0E1430',
  scrim: '#12382652',
  /** Takes the scrim's place over a backdrop, which green would muddy. */
  nightScrim: '#080C2088',
  shadow: 'rgba(18, 40, 27, 0.3)',
  focus: '#1668D8',
} as const;

export const FONTS = {
  body: 'CafeBody, CafeBodyOfModes, sans-serif',
  display: 'CafeDisplayLatin, CafeDisplay, CafeDisplayOfModes, CafeBody, CafeBodyOfModes, sans-serif',
} as const;

export const MIN_TEXT_SIZE = 12;
export const MIN_TOUCH_SIZE = 44;
export const LINE_HEIGHT = 1.32;

export interface ButtonTone {
  /** Top and bottom of the face. */
  readonly fill: readonly [string, string];
  /** The raised edge under the face. */
  readonly lip: string;
  readonly border?: string;
  readonly text: string;
}

export const BUTTON_TONES = {
  plain: { fill: ['#FFFFFF', '#FBF4E2'], lip: '#D9CBA8', border: COLORS.line, text: COLORS.ink },
  soft: { fill: ['#E9F3E3', '#D7E8D3'], lip: '#A9C7A9', text: COLORS.green },
  green: { fill: ['#2C7551', COLORS.green], lip: '#123A28', text: COLORS.white },
  gold: { fill: ['#F7CD67', '#E5AC3C'], lip: '#B07C1C', text: '#3A2806' },
  danger: { fill: ['#C8402F', '#AE3222'], lip: '#7C2115', text: COLORS.white },
  night: { fill: ['#39407A', '#2A2E5E'], lip: '#171A3C', text: COLORS.white },
  disabled: { fill: ['#ECE7D9', '#ECE7D9'], lip: '#DBD4C1', text: '#61675D' },
} as const satisfies Record<string, ButtonTone>;

import { SKIN, type GuestLook } from '../looks';

/** He opens the run and collects each payment. */
export const BANKER: GuestLook = {
  body: 'tall',
  skin: SKIN.fair,
  hair: { style: 'parted', colour: '#2B2B33' },
  outfit: 'suit',
  colours: { top: '#3C4660', bottom: '#2C3347', accent: '#C8402F' },
  extras: ['glasses', 'tie'],
  prop: 'briefcase',
  face: { eyes: 'smiling', mouth: 'flat', brows: 'stern' },
};

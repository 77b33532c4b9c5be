import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { type Colour, type GuestLook, SKIN } from '../../content/looks';
import { modelFigure } from './modelFigure';

export interface Costume {
  readonly look: GuestLook;
  readonly figure: VertexData;
}

/** How many different people one look makes. */
export const VARIANTS = 3;
/** Enough for every variant of a crowd, and the last few visitors. */
const KEPT = 24;
const SKINS: readonly Colour[] = Object.values(SKIN);

function hueTurned(colour: Colour, degrees: number): Colour {
  const { r: hue, g: saturation, b: value } = Color3.FromHexString(colour).toHSV();
  return Color3.FromHSV((hue + degrees) % 360, Math.min(saturation, 0.5), value).toHexString() as Colour;
}

function isGrey(colour: Colour): boolean {
  return Color3.FromHexString(colour).toHSV().g < 0.1;
}

/** The same kind of guest in other colours, so that two of a kind are not twins. */
function variantOf(look: GuestLook, variant: number): GuestLook {
  if (variant === 0) return look;
  const { hair, hat } = look;
  const { top, accent } = look.colours;
  const degrees = variant === 1 ? 175 : 310;
  const skin = SKINS.indexOf(look.skin);
  return {
    ...look,
    skin: skin < 0 ? look.skin : (SKINS[(skin + 2 * variant) % (SKINS.length - 1)] as Colour),
    hair: hair && { ...hair, colour: isGrey(hair.colour) ? hair.colour : variant === 1 ? '#8A5533' : '#D9A95F' },
    hat: hat && hat.style !== 'straw' ? { ...hat, colour: hueTurned(hat.colour, degrees) } : hat,
    colours: { ...look.colours, top: hueTurned(top, degrees), accent: hueTurned(accent, degrees) },
  };
}

/** Models each look once, and keeps those worn most recently. */
export class Wardrobe {
  private kept: { readonly base: GuestLook; readonly variant: number; readonly costume: Costume }[] = [];
  private expected: { readonly look: GuestLook; readonly variant: number }[] = [];

  /** Has `modelNext` work through every variant of these, so that no guest's entrance has to model one. */
  expect(looks: readonly GuestLook[]): void {
    this.expected = looks.flatMap((look) => Array.from({ length: VARIANTS }, (_, variant) => ({ look, variant })));
  }

  /** Call it once a frame. */
  modelNext(): void {
    const next = this.expected.pop();
    if (next) this.costumeOf(next.look, next.variant);
  }

  costumeOf(base: GuestLook, variant: number): Costume {
    let entry = this.kept.find((known) => known.base === base && known.variant === variant);
    if (!entry) {
      const look = variantOf(base, variant);
      entry = { base, variant, costume: { look, figure: modelFigure(look) } };
    }
    this.kept = [entry, ...this.kept.filter((known) => known !== entry)].slice(0, KEPT);
    return entry.costume;
  }
}

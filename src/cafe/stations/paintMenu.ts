export interface MenuLine {
  readonly name: string;
  readonly price: string;
}

export interface Menu {
  readonly title: string;
  readonly lines: readonly MenuLine[];
  /** As in CSS, and already loaded. */
  readonly fontFamily: string;
}

const CHALK = '#FFF9EC';
const GOLD = '#F3C969';
const FAINT = '#CFE3CF99';
/** A list longer than this goes on in a second column, if the board is wide enough. */
const LINES_IN_ONE_COLUMN = 5;

interface Cell {
  readonly left: number;
  readonly middle: number;
  readonly width: number;
}

function paintSprig(pen: CanvasRenderingContext2D, x: number, y: number, size: number, direction: 1 | -1): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size * direction, size);
  pen.strokeStyle = pen.fillStyle = '#A9D3A5';
  pen.lineWidth = 0.035;
  pen.stroke(new Path2D('M0 .08Q.5 .12 1.1 -.06'));
  const leaves = [0.2, 0.38, 0.56, 0.74, 1.02];
  leaves.forEach((along, index) => {
    const tilt = index === leaves.length - 1 ? -0.3 : index % 2 === 0 ? -0.95 : 0.6;
    const leaf = new Path2D();
    const place = new DOMMatrix().translate(along, 0.1 - 0.14 * along ** 2).rotate((tilt * 180) / Math.PI);
    leaf.addPath(new Path2D('M0 0Q.17 -.15 .4 0Q.17 .15 0 0'), place);
    pen.fill(leaf);
  });
  pen.restore();
}

function paintLine(pen: CanvasRenderingContext2D, { name, price }: MenuLine, cell: Cell, size: number): void {
  const right = cell.left + cell.width;
  pen.textAlign = 'left';
  pen.fillStyle = CHALK;
  pen.fillText(name, cell.left, cell.middle);
  pen.textAlign = 'right';
  pen.fillStyle = GOLD;
  pen.fillText(price, right, cell.middle);
  pen.fillStyle = FAINT;
  const nameEnd = cell.left + pen.measureText(name).width + size * 0.3;
  for (let x = right - pen.measureText(price).width - size * 0.4; x > nameEnd; x -= size * 0.32) {
    pen.beginPath();
    pen.arc(x, cell.middle + size * 0.2, size * 0.045, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** Writes the menu in chalk over whatever the canvas holds. Text shrinks until the longest line fits. */
export function paintMenu(pen: CanvasRenderingContext2D, { title, lines, fontFamily }: Menu): void {
  const { width, height } = pen.canvas;
  const margin = Math.min(width, height) * 0.11;
  const fitFont = (texts: readonly string[], largest: number, room: number): number => {
    pen.font = `${largest}px ${fontFamily}`;
    const size = largest * Math.min(1, ...texts.map((text) => room / pen.measureText(text).width));
    pen.font = `${size}px ${fontFamily}`;
    return size;
  };
  pen.textBaseline = 'middle';

  pen.strokeStyle = FAINT;
  pen.lineWidth = margin * 0.05;
  pen.strokeRect(margin * 0.35, margin * 0.35, width - margin * 0.7, height - margin * 0.7);

  const heading = height * 0.17;
  const titleSize = fitFont([title], height * 0.15, width * 0.55);
  pen.textAlign = 'center';
  pen.fillStyle = CHALK;
  pen.fillText(title, width / 2, heading);
  const beside = pen.measureText(title).width / 2 + titleSize * 0.35;
  for (const side of [1, -1] as const) paintSprig(pen, width / 2 + side * beside, heading, titleSize * 0.8, side);

  const columns = lines.length > LINES_IN_ONE_COLUMN && width > height ? 2 : 1;
  const rows = Math.ceil(lines.length / columns);
  const top = height * 0.29;
  const rowHeight = (height - top - margin * 0.7) / Math.max(rows, 3);
  const cellWidth = (width - margin * (columns + 1)) / columns;
  const texts = lines.map(({ name, price }) => `${name}    ${price}`);
  const size = fitFont(texts, Math.min(rowHeight * 0.7, titleSize * 0.8), cellWidth);
  lines.forEach((line, index) => {
    const left = margin + Math.floor(index / rows) * (cellWidth + margin);
    paintLine(pen, line, { left, middle: top + ((index % rows) + 0.5) * rowHeight, width: cellWidth }, size);
  });
}

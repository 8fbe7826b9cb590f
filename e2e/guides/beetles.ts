// Beetles for the manual's pictures. Each is the strokes that a pad would send, part by part.
import { must } from '@beetle/client/testing';
import { completeParts, type Part, rulesOf, type Stroke, termsOfGame } from '@beetle/engine';
import { bend, blob, dot, heart, INK, line, mirrored, patch, star, THICK, THIN } from './pen.ts';

const { pencil, sun, berry, sky, chalk, cherry, orange, leaf, plum, bark, coal } = INK;

export interface Drawing {
  readonly name: string;
  /** For each kind of part, the strokes of each one. */
  readonly parts: Partial<Record<Part, Stroke[][]>>;
}

const FINE = { width: THIN };
const PATTERNED = { fill: 'pattern' };

/** A left-hand part from a right-hand one, and then that. */
const pair = (right: Stroke[]) => [right.map(mirrored), right];

const LEGS = [
  [690, 520, 780, 420, 850, 450],
  [725, 630, 820, 570, 880, 635],
  [665, 785, 760, 810, 765, 905],
];

const legs = (foot: (x: number, y: number, row: number) => Stroke) =>
  LEGS.flatMap((leg, row) => pair([bend(pencil, leg), foot(leg[4], leg[5], row)]));

const boot = (colour: number) => (x: number, y: number) =>
  patch(
    colour,
    [x - 26, y - 30, x + 22, y - 34, x + 26, y + 6, x + 66, y + 16, x + 64, y + 48, x - 24, y + 50],
    1,
  );

const feelers = (tip: Stroke, stalk = [600, 205, 630, 90, 715, 85]) =>
  pair([bend(pencil, stalk), tip]);

const eye = (x: number, y: number, size: number, glance = 6) => [
  blob(chalk, [x, y, size, size * 1.12]),
  blob(coal, [x + glance, y + 8, size * 0.42], FINE),
  dot(chalk, x + glance - 7, y - 1, THIN),
];

const face = (colour: number) => blob(colour, [500, 335, 195, 150]);
const cheeks = [dot(berry, 362, 385, THICK), dot(berry, 640, 380, THICK)];
const smile = bend(coal, [425, 395, 505, 475, 580, 390]);
const laugh = patch(cherry, [428, 388, 500, 398, 576, 384, 552, 438, 502, 456, 452, 438]);

const ladybird: Drawing = {
  name: 'Lady Dot',
  parts: {
    body: [
      [
        blob(cherry, [500, 635, 235, 225]),
        bend(coal, [500, 470, 485, 660, 505, 855]),
        ...pair([
          blob(coal, [615, 565, 36]),
          blob(coal, [660, 675, 27]),
          blob(coal, [575, 755, 38]),
        ]).flat(),
      ],
    ],
    head: [[face(chalk), ...cheeks, smile]],
    eye: pair([
      ...eye(572, 300, 48, -6),
      line(coal, [600, 258, 622, 232]),
      line(coal, [616, 280, 648, 264]),
    ]),
    antenna: feelers(heart(berry, 745, 80, 58)),
    leg: legs(boot(sun)),
    tail: [[bend(pencil, [505, 860, 495, 930, 560, 935]), heart(berry, 590, 935, 44)]],
  },
};

const pirate: Drawing = {
  name: 'Captain Crumb',
  parts: {
    body: [
      [
        blob(chalk, [500, 635, 230, 225]),
        bend(sky, [305, 545, 500, 600, 695, 540], THICK),
        bend(sky, [292, 630, 500, 690, 710, 625], THICK),
        bend(bark, [305, 722, 500, 790, 698, 718], THICK),
        patch(sun, [458, 720, 545, 718, 548, 792, 460, 795]),
      ],
    ],
    head: [
      [
        face(orange),
        patch(
          coal,
          [270, 240, 330, 150, 400, 150, 450, 70, 555, 68, 605, 148, 675, 145, 735, 235, 500, 222],
        ),
        line(chalk, [462, 118, 542, 186]),
        line(chalk, [542, 116, 462, 188]),
        bend(coal, [420, 405, 530, 470, 610, 385]),
        patch(chalk, [520, 432, 556, 420, 564, 456, 530, 464], THIN),
      ],
    ],
    eye: [
      eye(425, 312, 50, 10),
      [line(coal, [490, 232, 690, 350]), blob(coal, [580, 312, 50, 46])],
    ],
    antenna: feelers(blob(sun, [790, 75, 36]), [665, 150, 690, 60, 770, 72]),
    leg: legs(boot(cherry)),
    tail: [[line(pencil, [500, 860, 502, 905, 455, 930, 480, 975, 535, 970, 548, 935])]],
  },
};

const queen: Drawing = {
  name: 'Queen Bea',
  parts: {
    body: [
      [
        blob(plum, [500, 635, 240, 225], PATTERNED),
        ...[385, 440, 500, 560, 615].map((x) =>
          blob(sun, [x, 525 - (x - 500) ** 2 / 380, 25], FINE),
        ),
      ],
    ],
    head: [
      [
        face(berry),
        patch(sun, [400, 215, 372, 70, 445, 135, 502, 35, 556, 135, 632, 68, 604, 212]),
        dot(cherry, 502, 165, THICK),
        laugh,
      ],
    ],
    eye: pair([...eye(575, 300, 47, -4), line(coal, [612, 268, 650, 246])]),
    antenna: feelers(star(sun, 790, 105, 66), [645, 232, 680, 130, 760, 118]),
    leg: legs((x, y) => blob(berry, [x + 16, y + 10, 46, 32])),
    tail: [[bend(pencil, [500, 860, 480, 930, 550, 935]), star(sun, 585, 935, 54)]],
  },
};

const gentleman: Drawing = {
  name: 'Sir Wiggles',
  parts: {
    body: [
      [
        blob(leaf, [500, 640, 220, 230]),
        patch(chalk, [400, 470, 600, 470, 560, 680, 500, 790, 440, 680]),
        dot(coal, 500, 620),
        dot(coal, 502, 685),
        patch(cherry, [500, 535, 600, 490, 605, 585]),
        patch(cherry, [500, 535, 398, 492, 400, 588]),
        blob(cherry, [500, 536, 22], FINE),
      ],
    ],
    head: [
      [
        face(sun),
        patch(plum, [420, 200, 400, 35, 590, 25, 585, 195]),
        bend(coal, [355, 208, 500, 215, 650, 192], THICK),
        bend(bark, [500, 385, 430, 440, 372, 378], THICK),
        bend(bark, [500, 385, 570, 440, 630, 372], THICK),
        bend(coal, [470, 442, 502, 462, 535, 440], THIN),
      ],
    ],
    eye: [eye(430, 308, 38), [...eye(575, 302, 58), bend(coal, [632, 315, 720, 400, 670, 490])]],
    antenna: pair([
      line(pencil, [650, 235, 715, 215, 680, 160, 755, 150, 730, 95, 785, 80]),
      blob(orange, [805, 68, 34]),
    ]),
    leg: legs(boot(bark)),
    tail: [[line(pencil, [500, 870, 470, 905, 535, 920, 485, 955, 560, 970])]],
  },
};

const sunbather: Drawing = {
  name: 'Sunny',
  parts: {
    body: [
      [
        blob(orange, [500, 635, 225, 230], PATTERNED),
        patch(
          sky,
          [
            255, 640, 370, 685, 500, 697, 630, 685, 745, 640, 770, 700, 730, 755, 620, 795, 500,
            805, 380, 795, 270, 755, 232, 700,
          ],
        ),
        ...[360, 500, 640].map((x) => dot(chalk, x, x === 500 ? 752 : 738, THICK)),
      ],
    ],
    head: [[face(leaf), laugh, ...cheeks]],
    eye: pair([
      patch(coal, [515, 262, 665, 255, 650, 330, 590, 350, 530, 330]),
      line(coal, [490, 278, 520, 275]),
      line(chalk, [565, 310, 595, 280]),
    ]),
    antenna: pair([
      bend(pencil, [590, 200, 610, 100, 700, 95]),
      star(berry, 735, 88, 64),
      dot(sun, 735, 88),
    ]),
    leg: legs((x, y) =>
      patch(sun, [x - 12, y - 8, x + 78, y - 24, x + 62, y + 22, x + 44, y + 68]),
    ),
    tail: [[bend(pencil, [500, 865, 500, 930, 560, 935]), blob(cherry, [585, 935, 32])]],
  },
};

export const BEETLES = [ladybird, pirate, queen, gentleman, sunbather];

/** Draws and names a seat's beetle, from the socket that holds it, once that game is over. */
export async function drawBeetle(socket, seat: number, game: number, { name, parts }: Drawing) {
  const whole = completeParts(rulesOf(termsOfGame(socket.view.state.lineups, game)));
  for (const [part, each] of Object.entries(parts)) {
    // A beetle with fewer legs has the lowest ones.
    const needed = each.slice(Math.max(0, each.length - (whole[part] ?? 0)));
    for (const [index, strokes] of needed.entries())
      await must(socket, { type: 'draw', seat, game, part, index, strokes });
  }
  await must(socket, { type: 'name-drawing', seat, game, name });
}

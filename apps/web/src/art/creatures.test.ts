import {
  CREATURES,
  completeParts,
  creatureOf,
  LOOK_COUNT,
  mostOf,
  partsOf,
  RULE_SETS,
  rowsOf,
} from '@beetle/engine';
import { CHURCH } from '@beetle/engine/testing';
import { describe, expect, test } from 'vitest';
import { FOLDERS } from './folders.ts';

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const LOOKS = upTo(LOOK_COUNT).map((beetle) => ({ colour: 0, beetle, shapes: {} }));

/** The paths in a drawing, with no paint. */
const pathsIn = (drawing): string[] =>
  [drawing]
    .flat(9)
    .flatMap((node) => (node?.props ? (node.props.d ?? pathsIn(node.props.children)) : []));

describe.each(CREATURES)('the art of %s', async (name) => {
  const creature = await FOLDERS[name]();
  const rules = [...Object.values(RULE_SETS), CHURCH].find((each) => creatureOf(each) === name);
  const whole = completeParts(rules);
  const pieceFor = (look, more = {}) => ({
    ...{ rules, look, breed: creature.breedOf(look), parts: whole, whole },
    ...{ drawn: true, isGuide: false, isDrawnOn: false, index: 0, count: 1, ...more },
  });

  test('has each of its parts in one layer', () => {
    const layered = creature.layers(creature.breedOf(LOOKS[0])).flatMap(({ parts }) => parts);
    expect(layered.toSorted()).toEqual(partsOf(name).toSorted());
    expect(Object.keys(creature.parts).toSorted()).toEqual(partsOf(name).toSorted());
  });

  test('has an outline and a place of its own for as many of a part as house rules allow', () => {
    for (const part of partsOf(name)) {
      const { joint, draw } = creature.parts[part];
      for (const count of upTo(mostOf(name, part)).map((less) => less + 1)) {
        const pieces = upTo(count).map((index) =>
          pieceFor(LOOKS[0], { index, count, drawn: false }),
        );
        const outlines = pieces.map(
          (piece) => `${joint?.(piece.index, count, piece)} ${pathsIn(draw(piece))}`,
        );
        expect(new Set(outlines).size, `${count} of ${part}`).toBe(count);
        expect(outlines.join()).not.toContain('NaN');
        for (const piece of pieces) expect(pathsIn(draw(piece)), part).not.toEqual([]);
      }
    }
  });

  test('has twelve looks that differ without their colour', () => {
    const { parts, backdrop } = creature;
    const stock = rowsOf(rules).map(({ part }) => part);
    const shapesOf = (piece) =>
      pathsIn([backdrop?.(piece, stock), stock.map((part) => parts[part].draw(piece))]);
    expect(new Set(LOOKS.map((look) => shapesOf(pieceFor(look)).join())).size).toBe(LOOK_COUNT);
  });
});

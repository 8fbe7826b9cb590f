import { DEFAULT_DICE, Dice, MAX_DICE, MIN_DICE } from '@beetle/library';
import { type Command, InvalidArgumentError } from 'commander';
import { examples, seedFlag } from '../flags.ts';
import { say } from '../terminal/output.ts';
import { type Ask, converse, EndOfInput } from '../terminal/prompter.ts';
import { tidy, wholeNumber } from '../value-readers.ts';

const MENU = `Generic RAndom Dice Egame Routine (GRADER)
Enter one of the options below:
-------------------------------------
| T - Throw Dice                    |
| R - Reset/Set number of Dice      |
| P - Print the last throw again    |
| S - Show Summary Data             |
| E - Exit Game                     |
-------------------------------------
`;

const OPTIONS = ['T', 'R', 'P', 'S', 'E'] as const;
type MenuOption = (typeof OPTIONS)[number];

const readCount = wholeNumber(MIN_DICE, MAX_DICE);

export function addDice(program: Command): void {
  program
    .command('dice')
    .description('throw a set of dice, for any board game')
    .addOption(seedFlag())
    .option('--count <number>', `${MIN_DICE} to ${MAX_DICE} dice`, readCount, DEFAULT_DICE)
    .addHelpText('after', examples('beetle dice', 'beetle dice --count 2 --seed 7'))
    .action(run);
}

async function run({ count, seed }: { count: number; seed?: number }): Promise<void> {
  const dice = new Dice(count, seed);
  try {
    await converse((ask) => offerMenu(dice, ask));
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
  await say('Good Bye and thanks for playing');
}

async function offerMenu(dice: Dice, ask: Ask): Promise<void> {
  for (;;) {
    await say(MENU);
    const option = await ask('Option: ', readOption);
    if (option === 'E') return;
    if (option === 'T') dice.throw();
    if (option === 'R') {
      dice.setCount(await ask(`Enter a number between ${MIN_DICE} and ${MAX_DICE}: `, readCount));
    } else if (option === 'S') {
      await say(`Sum is: ${dice.sum}`, `Number of Dice is ${dice.count}`, '');
    } else {
      await say(dice.toString() || 'There is no throw yet. Choose T to throw the dice.', '');
    }
  }
}

function readOption(text: string): MenuOption {
  const option = OPTIONS.find((letter) => letter === tidy(text).toUpperCase());
  if (option) return option;
  throw new InvalidArgumentError('Choose T, R, P, S or E.');
}

import { completeParts, type RuleSet } from '@beetle/engine';
import { Beetle, type BeetleProps } from './Beetle.tsx';
import { rulesHere } from './look.ts';

/** A seat's creature with every part drawn. With no rules, it is the room's. */
export const WholeBeetle = ({
  rules = rulesHere(),
  ...rest
}: Omit<BeetleProps, 'rules' | 'parts'> & { readonly rules?: RuleSet }) => (
  <Beetle rules={rules} parts={completeParts(rules)} {...rest} />
);

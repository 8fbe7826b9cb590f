import { ROOM_REFUSALS, type RuleRefusals } from '../room/refusal.ts';
import { DICE_REFUSALS } from './dice/refusal.ts';
import { DRIVE_REFUSALS } from './drive/refusal.ts';

export const RULE_REFUSALS: RuleRefusals = {
  ...ROOM_REFUSALS,
  ...DRIVE_REFUSALS,
  ...DICE_REFUSALS,
};

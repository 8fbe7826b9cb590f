// What must be true after every commit, by name.
import { theDiceTableIsInOrder } from './dice.ts';
import { everyPhoneHoldsItsViewOfTheWholeState, everyPhonePassesItsOwnTable } from './fairness.ts';
import {
  aCorrectionLeavesThosePlacedByHand,
  aStandInTakesNothingFromAHost,
  everyDeviceKnowsWhatItHolds,
  everyoneIsWhereTheyShouldBe,
  everyRemovalCanBeUndone,
  noTwoPeopleShareAName,
  onlyTheHostsHaveTheWholeRole,
} from './people.ts';
import { everyGameHasAWayForward, theEndingMovesOnByItself } from './progress.ts';
import {
  aShownAwardChangesOnlyByAHostsCorrection,
  everyOwnAwardHasItsWinners,
  everyWinnerHasAName,
  nobodyLosesAPointOrAWin,
  nothingIsFinalWhileAScoreIsOwed,
  onlyShowingAnAwardRevealsIt,
  theBestDrawnHasTheMostVotesOnShow,
} from './results.ts';
import {
  aPhoneCanTypeWhatItsTableOwes,
  aPhoneScoresOnlyItsOwnTableAndOverwritesNobody,
  aScoreSaysWhoTypedIt,
  nobodyIsRankedUntilTheCardsAreAddedUp,
  noPhoneCanTypeOverTheDeskOrAnotherTable,
  theHelpersAreThoseWhoWereGivenALink,
} from './scores.ts';
import { everyFamilyIsToldToSitTogether, everyTeamHasItsMembersAndItsAverage } from './teams.ts';

export const AFTER_EVERY_COMMIT = [
  theEndingMovesOnByItself,
  everyPhoneHoldsItsViewOfTheWholeState,
  everyPhonePassesItsOwnTable,
  nothingIsFinalWhileAScoreIsOwed,
  nobodyIsRankedUntilTheCardsAreAddedUp,
  noPhoneCanTypeOverTheDeskOrAnotherTable,
  aPhoneCanTypeWhatItsTableOwes,
  theHelpersAreThoseWhoWereGivenALink,
  theBestDrawnHasTheMostVotesOnShow,
  everyOwnAwardHasItsWinners,
  everyoneIsWhereTheyShouldBe,
  everyDeviceKnowsWhatItHolds,
  onlyTheHostsHaveTheWholeRole,
  nobodyLosesAPointOrAWin,
  everyTeamHasItsMembersAndItsAverage,
  everyFamilyIsToldToSitTogether,
  everyWinnerHasAName,
  noTwoPeopleShareAName,
  everyGameHasAWayForward,
  everyRemovalCanBeUndone,
  theDiceTableIsInOrder,
];

/** Each is given a command before the model has it, and says whether it had anything to check. */
export const AT_EVERY_COMMAND = [
  aShownAwardChangesOnlyByAHostsCorrection,
  onlyShowingAnAwardRevealsIt,
  aCorrectionLeavesThosePlacedByHand,
  aStandInTakesNothingFromAHost,
  aPhoneScoresOnlyItsOwnTableAndOverwritesNobody,
  aScoreSaysWhoTypedIt,
];

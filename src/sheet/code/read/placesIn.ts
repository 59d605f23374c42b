import type { CodeGrid, Reading } from '../Reading';
import { callsThatCountCells, isUnknownHelperCall } from './helpers';
import { findGrids, findRectangles } from './idioms/findIdioms';
import { outcomesOf } from './outcomes';
import { PlaceList } from './PlaceList';
import type { Node } from './syntax/Node';
import type { Text } from './Text';

/** Applies every idiom to a text. Phaser's indexes count in `sheetGrid` where the text loads none. */
export function placesIn(text: Text, sheetGrid?: CodeGrid): Reading {
  const list = new PlaceList(text);
  const outcomes = findRectangles(text).flatMap((written) => outcomesOf(written, text));
  const explained = new Set<Node>();
  for (const outcome of outcomes) {
    if (!isUnknownHelperCall(outcome, text) && list.addRectangle(outcome))
      explained.add(outcome.node);
  }
  // A helper's own code knows better than the look of its arguments.
  const helperCalls = outcomes.filter(
    (outcome) => isUnknownHelperCall(outcome, text) && !explained.has(outcome.node),
  );
  const counting = text.isSelection ? new Set() : callsThatCountCells(helperCalls);
  for (const outcome of helperCalls) {
    if (counting.has(outcome.node)) list.skip(outcome, 'its first two numbers seem to count cells');
    else list.addRectangle(outcome);
  }
  const hasRectangles = list.hasSureOne();
  for (const grid of findGrids(text, sheetGrid)) {
    if (!grid.isFallback || !hasRectangles) list.addGrid(grid);
  }
  return list.finish();
}

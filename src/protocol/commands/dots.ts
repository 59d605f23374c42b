import * as v from 'valibot';
import { MAX_PUZZLE } from '../../domain/dots/puzzles/puzzle';
import { fields, step, wholeNumber, wholeNumberIn, yesOrNo } from '../schemas';
import { ALWAYS, type CommandSpecs } from './CommandSpec';

export const puzzleNumber = wholeNumberIn(1, MAX_PUZZLE);

export const DOTS_COMMANDS = {
  'dots.newGame': {
    title: 'Dots: New Game',
    argument: fields({ x: v.optional(wholeNumber, 0), y: v.optional(wholeNumber, 0) }),
    note: 'The classic game, from (0, 0) by default',
  },
  'dots.move': {
    title: 'Dots: Move By…',
    argument: step,
    palette: ALWAYS,
    keyBehaviour: 'repeats',
    note: 'Any jump; in a puzzle, only the four unit steps',
  },
  'dots.moveTo': {
    title: 'Dots: Move To…',
    argument: fields({ x: wholeNumber, y: wholeNumber }),
    note: 'The same, by the cell to land on',
  },
  'dots.moveUp': { title: 'Dots: Move Up', palette: ALWAYS, keyBehaviour: 'repeats' },
  'dots.moveDown': { title: 'Dots: Move Down', palette: ALWAYS, keyBehaviour: 'repeats' },
  'dots.moveLeft': { title: 'Dots: Move Left', palette: ALWAYS, keyBehaviour: 'repeats' },
  'dots.moveRight': { title: 'Dots: Move Right', palette: ALWAYS, keyBehaviour: 'repeats' },
  'dots.undo': { title: 'Dots: Undo' },
  'dots.restart': { title: 'Dots: Restart' },
  'dots.resume': {
    title: 'Dots: Resume Unfinished Game',
    note: 'Changes places with the unfinished game that was last left or restarted',
  },
  'dots.playPuzzle': {
    title: 'Dots: Play Puzzle…',
    argument: fields({ number: puzzleNumber, keepMoves: v.optional(yesOrNo, false) }),
    note: 'From 1. Starts it afresh, unless `keepMoves` is true or the number was asked for',
  },
  'dots.nextPuzzle': {
    title: 'Dots: Next Puzzle',
    note: "From the classic game or today's puzzle, the first unsolved one. An unfinished puzzle goes on where it was left",
  },
  'dots.previousPuzzle': { title: 'Dots: Previous Puzzle', note: 'Likewise' },
  'dots.dailyPuzzle': {
    title: 'Dots: Daily Puzzle',
    note: 'By the local date. It too goes on where it was left',
  },
  'dots.hint': {
    title: 'Dots: Hint',
    note: 'In a puzzle. Resolves to `{dx, dy}`, or null where no step helps',
  },
  'dots.copyResult': {
    title: 'Dots: Copy Result',
    note: "Of the puzzle just solved, or else of today's. Resolves to the line that it copied",
  },
} as const satisfies CommandSpecs;

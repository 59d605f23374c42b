export const GAMES = ['dots', 'ticTacToe', 'sprite'] as const;
export type GameName = (typeof GAMES)[number];

export const GAME_TITLES: Record<GameName, string> = {
  dots: 'Dots',
  ticTacToe: 'Tic-tac-toe',
  sprite: 'Sprite',
};

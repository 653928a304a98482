// Written by scripts/types. Do not edit.
export const BrainTrainLimits = {
  shortest_word: 4,
  longest_word: 7,
  longest_association: 30,
  most_stations: 20,
  fewest_cards: 10,
  most_cards: 10000,
  max_gears: 7,
  max_hints: 2,
  max_attempts: 3,
  take_back_ms: 5000,
  shortest_house_word: 3,
  longest_house_word: 14,
  most_round_a_table: 12,
} as const;

// Written by scripts/types. Do not edit.
export const TotemsLimits = {
  spaces: 1000,
  exits: 3,
  turntables: 8,
  lane_spaces: 8,
  shortcuts: 99,
  scenery: 1000,
  shortest_side: 400,
  longest_side: 8000,
  chance_cards: 60,
  forward: 12,
  back: 6,
  fewest_rewards: 9,
  rewards_of_a_kind: 60,
  freeze_ms: 10000,
  head_start: 2,
} as const;

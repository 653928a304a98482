// Written by scripts/types. Do not edit.
export const BrainTrainDaily = { first_date: "2026-12-21", routes: 5, most_points: 3 } as const;

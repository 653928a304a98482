// Written by scripts/types. Do not edit.
export const Limits = {
  protocol: 1,
  name_letters: 20,
  chat_letters: 500,
  members: 60,
  chat_lines_kept: 100,
  log_steps: 400,
  replays_asked_about: 500,
  upload_bytes: 4194304,
  locker_bytes: 2097152,
  text_letters: 200,
} as const;

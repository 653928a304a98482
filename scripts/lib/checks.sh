# shellcheck shell=bash
# The steps of scripts/test. Each expects scripts/build to have run.

FUZZ_SECONDS=${RAILHEAD_FUZZ_SECONDS:-15}
SWEEPS='(monkey|screens)\.spec'

check_unit() {
  compile_with_tests tests
  # Without PostgreSQL, the store's contract is checked for SQLite alone.
  local runner=()
  if compgen -G '/usr/lib/postgresql/*/bin/pg_ctl' >/dev/null; then runner=(scripts/with-postgres); fi
  "${runner[@]}" ctest --test-dir build -j "$(nproc)" --output-on-failure
  npm run --silent test:unit
}

check_browser() { npm run --silent test:browser -- --grep-invert "$SWEEPS"; }

check_sweeps() { npm run --silent test:browser -- --grep "$SWEEPS"; }

check_browsers() {
  install_packages "${OTHER_BROWSER_PACKAGES[@]}"
  npm run --silent test:browsers
}

check_system() {
  scripts/package
  npm run --silent test:system
}

check_downloads() {
  install_packages wine wine64 unzip
  scripts/release windows linux
  npx playwright test --config tests/downloads/playwright.config.ts
}

check_pocket() {
  source scripts/lib/release.sh
  build_wasm
  npm run --silent test:pocket
}

check_lint() {
  find src tests bench examples -name node_modules -prune -o -name '*.[ch]pp' -print0 | xargs -0 clang-format-19 --dry-run --Werror
  find .ci scripts packaging/p* -type f -print0 | xargs -0 shellcheck --external-sources
  npm run --silent lint
  npm run --silent typecheck
}

check_tidy() {
  configure sanitize
  run-clang-tidy-19 -p build/sanitize -j "$(build_jobs)" -quiet '\.(cpp|cxx)$'
}

check_sanitize() {
  configure sanitize
  compile build/sanitize tests
  scripts/with-postgres ctest --test-dir build/sanitize -j "$(nproc)" --output-on-failure
}

# fuzz TARGET SEED_FILE_OR_FOLDER...
fuzz() {
  local corpus=build/sanitize/corpus/$1 log=build/sanitize/fuzz-$1.log
  mkdir -p "$corpus"
  cp -r "${@:2}" "$corpus"
  "build/sanitize/fuzz-$1" "$corpus" -seed=1 -max_total_time="$FUZZ_SECONDS" -timeout=60 -artifact_prefix=build/sanitize/ &>"$log" || {
    tail -n 60 "$log" >&2
    die "fuzzing $1 found a fault"
  }
  echo "$1: $(tail -n 1 "$log")"
}

check_fuzz() {
  configure sanitize
  compile build/sanitize fuzz-content fuzz-message fuzz-saved_game
  fuzz content tests/samples/*.{toml,txt} tests/fuzz/seeds/list.*
  fuzz message tests/fuzz/seeds/*.jsonl
  fuzz saved_game tests/samples/saved-*.json
}

check_threads() {
  configure threads
  compile build/threads threads-tests
  scripts/with-postgres ctest --test-dir build/threads -R threads --output-on-failure
}

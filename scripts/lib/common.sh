# shellcheck shell=bash
# Shared by the scripts, which run from the top of the checkout.

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
[[ -t 2 ]] || say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'railhead: %s\n' "$*" >&2
  exit 1
}

# Prints a script's opening comment if it was asked for help.
help_if_asked() {
  if [[ ${1:-} == -h || ${1:-} == --help ]]; then
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/${0##*/}"
    exit 0
  fi
}

# One job for each core, but no more than fit in memory at 1.5 GiB each.
build_jobs() {
  local cores memory_kib limit
  cores=$(nproc)
  memory_kib=$(awk '/^MemAvailable/ { print $2 }' /proc/meminfo)
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < memory_kib)); then memory_kib=$((limit / 1024)); fi
  local fit=$((memory_kib / 1572864))
  echo $((fit < 1 ? 1 : fit < cores ? fit : cores))
}

# when_changed NAME OUTPUT INPUT... -- COMMAND...
# Runs the command unless OUTPUT exists and the inputs are as they were when it last succeeded.
when_changed() {
  local stamp=build/stamps/$1 output=$2 inputs=() digest
  shift 2
  while [[ $1 != -- ]]; do
    inputs+=("$1")
    shift
  done
  shift
  digest=$(find "${inputs[@]}" -type f -print0 | sort -z | xargs -0 sha1sum | sha1sum)
  [[ -e $output && $(cat "$stamp" 2>/dev/null) == "$digest" ]] && return
  rm -f "$stamp"
  "$@"
  mkdir -p build/stamps
  echo "$digest" >"$stamp"
}

# shellcheck shell=bash disable=SC2034
# What Railhead needs from Debian and npm, and how to get what is missing.

# Debian 12's default Boost is too old, so it is named by version. Debian 13 and Ubuntu 24.04 both have 1.83.
if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then BOOST=1.81; else BOOST=1.83; fi

BUILD_PACKAGES=(
  ca-certificates g++ cmake ninja-build ccache pkgconf
  "libboost$BOOST-dev" "libboost-json$BOOST-dev" "libboost-url$BOOST-dev"
  libcli11-dev libfmt-dev libfreetype-dev libicu-dev
  libpq-dev libpugixml-dev libqrcodegencpp-dev libsodium-dev libspdlog-dev libsqlite3-dev libtomlplusplus-dev
  libzip-dev zlib1g-dev librsvg2-bin
  wordnet-base scowl mueller7-dict dict-freedict-eng-fra dict-freedict-eng-spa
)
TEST_PACKAGES=(
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev chromium fonts-dejavu-core nginx-light openssl poppler-utils
)
OTHER_BROWSER_PACKAGES=(firefox-esr webkit2gtk-driver xvfb xauth)
PACKAGING_PACKAGES=(dpkg-dev file)
FULL_TEST_PACKAGES=(clang-19 libclang-rt-19-dev clang-format-19 clang-tidy-19 shellcheck postgresql sqlite3)

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    command -v sudo >/dev/null || die "installing needs root, and there is no sudo. As root, run: $*"
    sudo "$@"
  fi
}

require_node() {
  node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a * 100 + b >= 1819 ? 0 : 1)' ||
    die "Node $(node --version) is too old. Put Node 18.19 or later first on the PATH; Debian 12's nodejs will do."
}

# Installs those of the named packages that are missing, and Node if there is none. It never removes a package.
install_packages() {
  local wanted=("$@") missing=() installed package
  command -v node >/dev/null || wanted+=(nodejs)
  command -v npm >/dev/null || wanted+=(npm)
  if [[ -n ${RAILHEAD_SKIP_PACKAGES:-} ]]; then return; fi
  command -v apt-get >/dev/null ||
    die "this is not Debian. Install the equivalents of these, then run again with RAILHEAD_SKIP_PACKAGES=1: ${wanted[*]}"

  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  if ((${#missing[@]} > 0)); then
    say "Installing Debian packages: ${missing[*]}"
    as_root apt-get update -q >&2 || say "Not every package list could be updated; trying with those there are"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-remove --no-install-recommends "${missing[@]}" >&2 ||
      die "apt could not install those packages; its reason is above. If it wanted to remove one (Boost $BOOST's headers
conflict with those of any other version), nothing was removed: remove it yourself if you can spare it, and run
this again. Otherwise check the network, and that this is Debian 12 or 13."
  fi
  require_node
}

npm_install() {
  say "Fetching npm packages"
  rm -f build/stamps/npm build/stamps/npm-dev
  npm ci --ignore-scripts --no-audit --no-fund "$@" >&2 || die "npm could not fetch the packages; check the network and run this again."
}

# With "build", only what a build needs; with "dev", also the tools for tests and linting.
install_npm_packages() {
  if [[ $1 == dev || -e build/stamps/npm-dev ]]; then
    when_changed npm-dev node_modules package-lock.json -- npm_install --include=dev
  else
    when_changed npm node_modules package-lock.json -- npm_install --omit=dev
  fi
}

# shellcheck shell=bash
# The steps of a build. Each does nothing when its result is up to date.

SHARE=build/share/railhead

# run_tool FILE.ts ARGUMENT...
run_tool() {
  local bundle=build/tools/${1//\//-}.$BASHPID.mjs status=0
  node_modules/.bin/esbuild "$1" --bundle --packages=external --platform=node --format=esm --log-level=warning --outfile="$bundle"
  shift
  node "$bundle" "$@" || status=$?
  rm -f "$bundle"
  return "$status"
}

pack_web() {
  say "Building the web client"
  RAILHEAD_WEB=$PWD/build/web npm run --silent build -- --logLevel warn >&2
  run_tool tools/pack-web.ts build/web build/web.pack
}

make_lexicon() {
  say "Building the $1 lexicon from the dictionaries"
  run_tool tools/lexicon/build.ts "$1" "$SHARE/lexicon/$1.lexicon"
}

make_print_data() {
  local font fonts=node_modules/@expo-google-fonts
  say "Gathering the words and fonts for printing"
  run_tool tools/print-texts.ts "$SHARE/print"
  for font in nunito/400Regular nunito/700Bold podkova/800ExtraBold; do cp "$fonts/$font"/*.ttf "$SHARE/print/"; done
}

build_assets() {
  local language
  mkdir -p "$SHARE/lexicon" "$SHARE/print"
  ln -sfn ../../../content "$SHARE/content"
  when_changed web build/web.pack web content/{totems,brain-train} vite.config.ts package-lock.json tools/{pack-web.ts,browsers,texts} -- pack_web
  when_changed print "$SHARE/print/totems.json" web/{src,locales} package-lock.json tools/{print-texts.ts,texts} -- make_print_data
  when_changed licences build/licences LICENSE packaging/{copyright,notices} tools/licences.ts -- run_tool tools/licences.ts build/licences
  for language in en ru; do
    when_changed "lexicon-$language" "$SHARE/lexicon/$language.lexicon" tools/lexicon "content/words/$language" -- make_lexicon "$language"
  done
}

# compile FOLDER TARGET...
compile() {
  local folder=$1
  shift
  [[ $(ninja -C "$folder" -n "$@" 2>&1) == *"no work to do"* ]] && return
  say "Compiling"
  ninja -C "$folder" -j "$(build_jobs)" "$@" >&2
}

# compile_with_tests TARGET...
compile_with_tests() {
  grep -q '^RAILHEAD_TESTS:BOOL=ON' build/CMakeCache.txt || configure release -DRAILHEAD_TESTS=ON
  compile build "$@"
}

# configure PRESET CMAKE_FLAG...
configure() {
  cmake --preset "$@" >build/configure.log 2>&1 || {
    cat build/configure.log >&2
    die "CMake could not set the build up; its reason is above."
  }
}

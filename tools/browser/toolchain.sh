# shellcheck shell=bash disable=SC2154 # tools/common.sh comes first
# Emscripten, and SDL built with it. Both are kept outside the tree, since they take minutes to make.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/planetary-defense/web
conda_emscripten=emscripten=3.1.58 # its 4.0.9 cannot link an optimised build

# Puts emcc on the PATH, unless it is there.
use_emscripten() {
  local prefix=$web_cache/emscripten
  command -v emcc >/dev/null && return
  if [[ ! -f $prefix/bin/emcc ]]; then
    say "There is no Emscripten on the PATH. Installing $conda_emscripten into $prefix"
    install_from_conda_forge "$prefix" $conda_emscripten
  fi
  PATH=$prefix/bin:$PATH
}

# Sets $emscripten_toolchain and $web_libraries, a prefix for CMake.
use_web_libraries() {
  local project=$root/tools/browser/libraries recipe
  emscripten_toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
  recipe=$(emcc -dumpversion)-$(cat "$project"/* "$root"/tools/package/{minizip,lettering}/* | cksum | cut -d ' ' -f 1)
  web_libraries=$web_cache/libraries-$recipe
  [[ -d $web_libraries ]] && return
  say "Building SDL for the browser"
  "$root/tools/package/fetch-sources" "$web_cache/sources" libsdl2 freetype harfbuzz fribidi \
    libunistring minizip zlib/release
  rm -rf "$web_cache/work"
  cmake -S "$project" -B "$web_cache/work" -G Ninja --log-level=WARNING \
    --toolchain "$emscripten_toolchain" -DSOURCES="$web_cache/sources" >/dev/null
  build "$web_cache/work" all
  cmake --install "$web_cache/work" --prefix "$web_cache/work/prefix" >/dev/null
  mv "$web_cache/work/prefix" "$web_libraries"
  rm -rf "$web_cache/work"
}

# shellcheck shell=bash disable=SC2034 # the scripts that source this file use its variables
# What the scripts share: the package lists, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${PD_BUILD_DIR:-$root/build}
packages_dir=$root/build-packages
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=tools/install.sh
source "$root/tools/install.sh"

play_packages=(
  g++ cmake ninja-build libsdl2-dev libglm-dev libfmt-dev
  libtomlplusplus-dev libutfcpp-dev libcli11-dev nlohmann-json3-dev libstb-dev libhwy-dev
  libminizip-dev zlib1g-dev fontconfig fonts-play libfreetype-dev libharfbuzz-dev libharfbuzz-bin
  libfribidi-dev libunistring-dev libfontconfig-dev fonts-wqy-microhei
)
test_packages=(
  "${play_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev libvorbis-dev python3
  xvfb xauth xdotool x11-xkb-utils locales desktop-file-utils appstream gettext fonts-dejavu-core
)
lint_packages=("${test_packages[@]}" git clang clang-format clang-tidy shellcheck mypy)
sanitizer_packages=("${test_packages[@]}" clang libclang-rt-dev llvm)
same_bits_packages=("${play_packages[@]}" clang g++-aarch64-linux-gnu qemu-user)
newest_packages=("${test_packages[@]}" imagemagick)
linux_packages=("${play_packages[@]}" dpkg-dev)
web_packages=("${play_packages[@]}" dpkg-dev gettext)
browser_packages=(chromium chromium-driver firefox-esr webkit2gtk-driver libgl1-mesa-dri xvfb)
windows_packages=("${play_packages[@]}" dpkg-dev g++-mingw-w64-x86-64-posix)

# Progress goes to standard error, leaving standard output to the game.
say() {
  echo "$*" >&2
}

die() {
  say "$*"
  exit 1
}

# configure FOLDER [CMAKE_OPTION...]: an optimised build unless the options say otherwise.
configure() {
  local folder=$1
  shift
  if command -v ninja >/dev/null; then local -x CMAKE_GENERATOR=Ninja; fi
  cmake -S "$root" -B "$folder" --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Release -DPD_WARNINGS_AS_ERRORS="${PD_WARNINGS_AS_ERRORS:-OFF}" "$@" |
    sed '/^-- /d' >&2
}

# build FOLDER TARGET...
build() {
  cmake --build "$1" --parallel "$jobs" --target "${@:2}" >&2
}

# build_by_folder FOLDER TARGET [CMAKE_OPTION...]: configures and builds with each source folder as
# one translation unit, which is several times quicker from cold. If that fails, goes file by file.
build_by_folder() {
  configure "$1" "${@:3}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
  build "$1" "$2" && return
  say "Slow: building file by file, in case two files of a folder share a private name"
  configure "$1" -DCMAKE_UNITY_BUILD=OFF
  build "$1" "$2"
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  (cd "$1" && ctest --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}")
}

# Sets $scratch to a new folder. It is removed on exit, when background jobs are also ended.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
}

# Installs what checks and tests the JavaScript, into tests/browser/node_modules.
use_node_packages() {
  local folder=$root/tests/browser
  command -v npm >/dev/null || install_packages nodejs npm
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    npm ci --prefix "$folder" --no-audit --no-fund --loglevel=error >&2
}

# project_version BUILD_FOLDER
project_version() {
  sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

# install_from_conda_forge PREFIX PACKAGE...
install_from_conda_forge() {
  local conda verb=create
  conda=$(command -v micromamba || command -v conda) ||
    die "This needs micromamba or conda on the PATH, to install from conda-forge."
  if [[ -d $1/conda-meta ]]; then verb=install; fi
  "$conda" $verb --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# shellcheck shell=bash disable=SC2034 # the scripts that source this file use its variables
# What the scripts share: the package lists, installing from them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${PD_BUILD_DIR:-$root/build}
packages_dir=$root/build-packages
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

play_packages=(
  g++ cmake ninja-build libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libglm-dev libfmt-dev
  libtomlplusplus-dev libutfcpp-dev libcli11-dev nlohmann-json3-dev libstb-dev fonts-play
)
test_packages=(
  "${play_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev libvorbis-dev
  xvfb xauth xdotool x11-xkb-utils locales desktop-file-utils appstream
)
lint_packages=("${test_packages[@]}" git clang clang-format clang-tidy shellcheck)
sanitizer_packages=("${test_packages[@]}" clang libclang-rt-dev llvm)
same_bits_packages=("${play_packages[@]}" clang g++-aarch64-linux-gnu qemu-user)
linux_packages=("${play_packages[@]}" dpkg-dev)
windows_packages=("${play_packages[@]}" dpkg-dev g++-mingw-w64-x86-64-posix)

# Progress goes to standard error, leaving standard output to the game.
say() {
  echo "$*" >&2
}

die() {
  say "$*"
  exit 1
}

# install_packages PACKAGE...: installs those that are missing, or lists them where there is no apt.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "This is not Debian or Ubuntu, so nothing is installed for you."
    say "You need your system's equivalents of: $*"
    command -v cmake >/dev/null || exit 1
    return
  fi
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "There is no sudo here. Install them as root, then try again."
    as_root=(sudo)
  fi
  # One unreachable third-party source fails the update but need not stop the install.
  "${as_root[@]}" apt-get -qq update >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTION...]: an optimised build unless the options say otherwise.
configure() {
  local folder=$1 generator=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING \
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

# project_version BUILD_FOLDER
project_version() {
  sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

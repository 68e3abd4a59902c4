# shellcheck shell=bash
# Installing packages with apt, dnf, pacman or Homebrew. Scripts ask for them by Debian's names.
# macOS has bash 3.2: no associative arrays, and an empty array counts as unset.

oldest_sdl=2.26

# A dash where nothing need be installed. Homebrew has no stb; CMake says what to do about that.
package_names='
apt                  dnf                 pacman         brew
g++                  gcc-c++             gcc            -
cmake                cmake               cmake          cmake
ninja-build          ninja-build         ninja          ninja
libsdl2-dev          SDL2-devel          sdl2-compat    sdl2
libglm-dev           glm-devel           glm            glm
libfmt-dev           fmt-devel           fmt            fmt
libtomlplusplus-dev  tomlplusplus-devel  tomlplusplus   tomlplusplus
libcli11-dev         cli11-devel         cli11          cli11
nlohmann-json3-dev   json-devel          nlohmann-json  nlohmann-json
libutfcpp-dev        utf8cpp-devel       utf8cpp        utf8cpp
libstb-dev           stb-devel           stb            -
libhwy-dev           highway-devel       highway        highway
libminizip-dev       minizip-ng-compat-devel minizip     minizip
zlib1g-dev           zlib-devel          zlib           -
fontconfig           fontconfig          fontconfig     -
fonts-play           dejavu-sans-fonts   ttf-dejavu     font-play
libfreetype-dev      freetype-devel      freetype2      freetype
libharfbuzz-dev      harfbuzz-devel      harfbuzz       harfbuzz
libharfbuzz-bin      -                   harfbuzz-utils -
libfribidi-dev       fribidi-devel       fribidi        fribidi
libunistring-dev     libunistring-devel  libunistring   libunistring
libfontconfig-dev    fontconfig-devel    -              fontconfig
fonts-wqy-microhei   wqy-microhei-fonts  wqy-microhei   font-wenquanyi-micro-hei
libgtest-dev         gtest-devel         gtest          googletest
libgmock-dev         gmock-devel         -              -
'

package_manager() {
  local program
  for program in apt-get dnf pacman brew; do
    if command -v $program >/dev/null; then
      echo "${program%-get}"
      return
    fi
  done
}

# package_name MANAGER PACKAGE: prints nothing for a package that is not in the table.
package_name() {
  awk -v manager="$1" -v package="$2" '
    $1 == "apt" { for (i = 1; i <= NF; i++) column[$i] = i }
    $1 == package { print $column[manager] }' <<<"$package_names"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    command -v sudo >/dev/null || die "There is no sudo here. Install them as root, then try again."
    sudo "$@"
  fi
}

# refuse_old_sdl VERSION: SDL's age stands for the system's, whose other libraries are as old.
refuse_old_sdl() {
  [[ $1 =~ ^2\.([0-9]+)\.[0-9]+ ]] || return 0
  ((BASH_REMATCH[1] >= ${oldest_sdl#2.})) ||
    die "This system is too old: it has SDL ${BASH_REMATCH[0]}, and the game needs $oldest_sdl" \
      "(Debian 12, Ubuntu 24.04, Fedora 38 or later)."
}

# absent_from LIST PACKAGE...
absent_from() {
  local package
  for package in "${@:2}"; do grep -qxF "$package" <<<"$1" || echo "$package"; done
}

apt_missing() {
  absent_from "$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')" "$@"
}

apt_install() {
  # One unreachable third-party source fails the update but need not stop the install.
  as_root apt-get -qq update || true
  refuse_old_sdl "$(LC_ALL=C apt-cache policy libsdl2-dev | sed -n 's/^ *Candidate: //p')"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@"
}

dnf_missing() {
  local package
  for package; do rpm --quiet -q --whatprovides "$package" || echo "$package"; done
}

dnf_install() {
  refuse_old_sdl "$(dnf -q repoquery --latest-limit 1 --qf '%{version}\n' --whatprovides SDL2-devel)"
  as_root dnf -y install "$@"
}

pacman_missing() {
  pacman -T "$@" || true
}

pacman_install() {
  as_root pacman -S --needed --noconfirm "$@"
}

brew_missing() {
  absent_from "$(brew list -1)" "$@"
}

brew_install() {
  brew install "$@"
}

# install_packages PACKAGE...: installs those that are missing, and lists those that it cannot name.
install_packages() {
  local manager package name names=() unknown='' missing
  manager=$(package_manager)
  if [[ -z $manager ]]; then
    say "There is no apt, dnf, pacman or Homebrew here, so nothing is installed for you."
    say "You need your system's equivalents of: $*"
    command -v cmake >/dev/null || exit 1
    return
  fi
  for package; do
    name=$package
    [[ $manager == apt ]] || name=$(package_name "$manager" "$package")
    case $name in
      '') unknown+=" $package" ;;
      -) ;;
      *) names+=("$name") ;;
    esac
  done
  [[ -z $unknown ]] || say "You also need your system's equivalents of:$unknown"
  ((${#names[@]} > 0)) || return 0
  read -ra missing <<<"$("${manager}_missing" "${names[@]}" | tr '\n' ' ')"
  ((${#missing[@]} > 0)) || return 0
  say "Installing with $manager: ${missing[*]}"
  "${manager}_install" "${missing[@]}" >&2 || die "$manager could not install them."
}

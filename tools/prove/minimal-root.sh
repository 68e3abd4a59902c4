# shellcheck shell=bash disable=SC2154 # the variables are those of common.sh
# A Debian with nothing but its base system, of this machine's release and from its mirror.

# make_minimal_root FOLDER
make_minimal_root() {
  local kept=$packages_dir/minimal-root release mirror
  ((EUID == 0)) || die "Making and entering a Debian root needs root"
  if [[ ! -d $kept ]]; then
    install_packages debootstrap
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # the field is apt's
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Origin: Debian" "Codename: $release" | sed -n 1p)
    [[ -n $mirror ]] || die "This needs a Debian machine on which apt-get update has run"
    rm -rf "$kept.partial"
    debootstrap --variant=minbase "$release" "$kept.partial" "$mirror" >/dev/null
    mv "$kept.partial" "$kept"
  fi
  cp -a "$kept" "$1"
  # Installing a package there must start no service.
  printf '#!/bin/sh\nexit 101\n' >"$1/usr/sbin/policy-rc.d"
  chmod +x "$1/usr/sbin/policy-rc.d"
}

# in_root FOLDER COMMAND...: /proc is mounted for this command alone.
in_root() {
  unshare --root="$1" --mount-proc env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root \
    DISPLAY="$DISPLAY" SDL_AUDIODRIVER=dummy DEBIAN_FRONTEND=noninteractive \
    CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "${@:2}"
}

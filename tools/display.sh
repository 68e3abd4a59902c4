# shellcheck shell=bash disable=SC2154 # $scratch is set by make_scratch, in common.sh
# A virtual display for the scripts that start the real game.

# wait_until SECONDS COMMAND...: fails if the command has not succeeded by then.
wait_until() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.1
  done
}

# start_display [XVFB_OPTION...]: starts a black screen on a free display and exports DISPLAY.
start_display() {
  Xvfb -displayfd 3 -screen 0 1600x900x24 -br -noreset -nolisten tcp "$@" \
    3>"$scratch/display" 2>/dev/null &
  wait_until 30 test -s "$scratch/display" || die "Xvfb did not start"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
  unset WAYLAND_DISPLAY
}

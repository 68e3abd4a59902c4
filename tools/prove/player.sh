# shellcheck shell=bash
# Plays a packaged game from outside, with real key events, and follows it by its --verbose lines.

# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
# shellcheck source=tools/display.sh
source "$root/tools/display.sh"

screenshots=$packages_dir/screenshots

prepare_to_play() {
  install_packages git xvfb xdotool x11-apps imagemagick
  make_scratch
  # shellcheck disable=SC2119 # no options
  start_display
  mkdir -p "$screenshots"
}

# latest SUBJECT: what the game last said about it.
latest() {
  tr -d '\r' <"$scratch/game.log" | sed -n "s/^$1: //p" | tail -n 1
}

latest_matches() {
  [[ $(latest "$1") =~ $2 ]]
}

# expect SUBJECT PATTERN
expect() {
  wait_until 60 latest_matches "$@" ||
    die "Expected $1 '$2', but the game said: $(tail -n 20 "$scratch/game.log")"
}

# start_game COMMAND...: the command may have a whole build to get through first.
start_game() {
  : >"$scratch/game.log"
  (cd / && SDL_AUDIODRIVER=dummy "$@" --verbose --size 1280x720) >>"$scratch/game.log" 2>&1 &
  game=$!
  until latest_matches screen .; do
    kill -0 $game 2>/dev/null || die "The game did not start: $(tail -n 20 "$scratch/game.log")"
    sleep 0.5
  done
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Planetary Defense')
  xdotool windowfocus --sync "$window" mousemove --window "$window" 1000 100
}

# choose LABEL: walks down a menu to that item and presses it.
choose() {
  local steps before
  for ((steps = 0; steps < 15; steps++)); do
    before=$(latest focus)
    if [[ ${before,,} == "${1,,}" ]]; then
      xdotool key Return
      return
    fi
    xdotool key Down
    wait_until 10 focus_has_left "$before" || true
  done
  die "The $(latest screen) screen has no '$1'"
}

focus_has_left() {
  [[ $(latest focus) != "$1" ]]
}

title_ends_with() {
  [[ $(xdotool getwindowname "$window") == *"$1" ]]
}

# take_picture NAME: saves screenshots/NAME.png.
take_picture() {
  xwd -silent -id "$window" -out "$scratch/window.xwd"
  convert "$scratch/window.xwd" "$screenshots/$1.png"
  (($(identify -format %k "$screenshots/$1.png") > 1000)) || die "$1.png shows no game"
}

# in_language WORDS: as the catalogue of $language has them, or as they are when that is not set.
in_language() {
  if [[ -z ${language:-} ]]; then
    echo "$1"
  else
    sed -n "/^msgid \"$1\"\$/{n;s/^msgstr \"\(.*\)\"\$/\1/p;q}" "$root/assets/languages/$language.po" | grep .
  fi
}

quit_from_title() {
  expect screen '^title$'
  choose "$(in_language Quit)"
  wait "$game" || die "The game ended with status $?"
}

# fire_and_quit NAME TITLE
fire_and_quit() {
  expect screen '^play$'
  expect sound '^playing$'
  wait_until 30 title_ends_with "$2" || die "The window is titled $(xdotool getwindowname "$window")"
  xdotool keydown space
  expect score 'shots [1-9][0-9]'
  take_picture "$1"
  xdotool keyup space key Escape
  expect screen '^pause$'
  choose "$(in_language "Main menu")"
  quit_from_title
}

# A module makes it unranked, so that it does not ask to end the level that waits under Continue.
play_in_japanese() {
  local language=ja
  start_game "${@:2}" --level sectors/avalanche --modules lance --seed 1 --language $language
  fire_and_quit "$1-japanese" Avalanche
}

# try_game NAME COMMAND...: plays level 3, a stage of the campaign and a belt of rocks in Japanese,
# and opens the editor.
try_game() {
  start_game "${@:2}" --level 3 --seed 1
  fire_and_quit "$1-level" Seeker

  start_game "${@:2}" --campaign --seed 1
  expect screen '^sector choice$'
  local sector
  sector=$(latest focus)
  wait_until 30 pressing_leaves Return "sector choice" || die "No sector could be chosen"
  fire_and_quit "$1-campaign" "$sector"

  play_in_japanese "$@"

  start_game "${@:2}" edit
  expect screen '^editor$'
  sleep 2 # for it to fade in
  take_picture "$1-editor"
  xdotool key Escape
  quit_from_title
  echo "ok: $1 plays level 3, $sector and Avalanche in Japanese, and opens the editor ($screenshots/$1-*.png)"
}

# pressing_leaves KEY SCREEN: an offer ignores the first presses, which were meant for the gun.
pressing_leaves() {
  [[ $(latest screen) != "$2" ]] && return
  xdotool key "$1"
  sleep 1
  return 1
}

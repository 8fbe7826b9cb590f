#!/bin/sh
# Starts Beetle Drive. Anything typed after this file's name goes to "beetle serve".

# A shortcut to this file may lie elsewhere.
self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
case $self in
  */*) program=${self%/*}/program ;;
  *) program=./program ;;
esac

# A double-click on Linux may give no terminal, and then only a dialog is seen.
log=
if [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  log=$(mktemp 2>/dev/null) && trap 'rm -f "$log"' EXIT
fi

has() { command -v "$1" >/dev/null; }

show_dialog() {
  if has zenity; then zenity --error --no-markup --title 'Beetle Drive' --text "$1"
  elif has kdialog; then kdialog --title 'Beetle Drive' --error "$1"
  elif has xmessage; then xmessage -center "$1"
  elif has notify-send; then notify-send --urgency critical 'Beetle Drive' "$1"
  fi
}

# Takes an exit code and the lines to show.
fail() {
  code=$1
  shift
  text=$([ -n "$log" ] && tail -n 12 "$log"; printf '%s\n' '' "$@")
  printf '%s\n' "$text" >&2
  if [ -n "$log" ]; then
    show_dialog "$text"
  elif [ -t 0 ]; then
    printf '\nPress Enter to close this window. ' >&2
    read -r _
  fi
  exit "$code"
}

if [ ! -f "$program/node" ] || [ ! -f "$program/beetle.js" ]; then
  fail 1 'Beetle Drive cannot start from inside the zip, or away from its folder.' \
    'Extract the whole zip first. Then open the new "Beetle Drive" folder,' \
    'and start it from there.'
fi
if [ ! -x "$program/node" ]; then
  fail 1 'Programs may not run from this folder, as on some USB sticks.' \
    'Copy the zip to your home folder, extract it there, and start it again.'
fi

# In the background, so that a signal to this script can be passed on.
if [ -n "$log" ]; then exec 3>"$log"; else exec 3>&2; fi
"$program/node" "$program/beetle.js" serve --open "$@" 2>&3 3>&- &
game=$!
trap 'kill "$game" 2>/dev/null; wait "$game"; exit $?' HUP INT TERM
wait "$game" || fail $? 'Beetle Drive has stopped because of a problem. Saved games are kept.' \
  'Follow any advice above, and start it again. If that does not help,' \
  'check that this is the download for your computer, and extract it afresh.'

# Sourced by the scripts that drive a real window under Xvfb. It gives them a $scratch folder, and
# they set $flipstack to the binary.

scratch=$(mktemp -d)
server='' desktop='' game='' window=''
trap 'close_window; stop "$desktop"; stop "$server"; rm -rf "$scratch"' EXIT

# Ends a child process, if there is one.
stop() {
    [ -z "$1" ] || { kill "$1" && wait "$1"; } || true
}

# Runs the command until it succeeds, for up to a minute.
patiently() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    fail "Waited in vain for: $*"
}

# Usage: start_display [WIDTHxHEIGHT]
start_display() {
    Xvfb -displayfd 1 -screen 0 "${1:-1280x800}x24" -noreset >"$scratch/display" 2>/dev/null &
    server=$!
    patiently test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy LANGUAGE=en
}

open_window() {
    close_window
    RUST_LOG=flipstack::screen=trace "$flipstack" "$@" >/dev/null 2>"$scratch/log" &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name Flipstack)
    wait_for '[['
    xdotool windowfocus --sync "$window"
}

close_window() {
    stop "$game"
    game=''
}

shows() {
    [[ $(tail -n 1 "$scratch/log") == *"$1"* ]]
}

wait_for() {
    patiently shows "$1"
}

press() {
    xdotool key --delay 100 "$@"
}

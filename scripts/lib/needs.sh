# Sourced by the other scripts. `need cc sdl2 ...` installs whichever of those is missing.

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

announce_and_run() {
    echo "Running: $*" >&2
    "$@"
}

need_rust() {
    # rustup's folder is not on the PATH until the next login.
    has cargo || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    local least found
    least=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has cargo || fail "Rust is missing. Install Rust $least or later from https://rustup.rs, then run this again."
    found=$(cargo --version | cut -d' ' -f2)
    if [ "$(echo "$found" | cut -d. -f2)" -lt "${least#*.}" ]; then
        fail "Rust $found is too old. Install Rust $least or later: run 'rustup update', or see https://rustup.rs."
    fi
}

need_rust_component() {
    local subcommand=$1 component=$2
    cargo "$subcommand" --version >/dev/null 2>&1 && return
    { has rustup && announce_and_run rustup component add "$component"; } ||
        fail "$component is missing. Install it from where your Rust came from, then run this again."
}

is_present() {
    case $1 in
    # Linking is what the build will do, so it is the surest test.
    sdl2) echo 'int main(void) { return 0; }' |
        cc -x c - -o /dev/null -L"${HOMEBREW_PREFIX:-/opt/homebrew}/lib" -L/usr/local/lib -lSDL2 2>/dev/null ;;
    dejavu) [ -n "$(find /usr/share/fonts -name DejaVuSans-Bold.ttf 2>/dev/null)" ] ;;
    pyatspi) /usr/bin/python3 -c 'import pyatspi' 2>/dev/null ;;
    at-spi2-core) [ -e /usr/share/dbus-1/services/org.a11y.Bus.service ] ;;
    *) has "$1" ;;
    esac
}

package_for() {
    case $1:$2 in
    apt-get:cc) echo gcc libc6-dev ;;
    *:cc) echo gcc ;;
    apt-get:sdl2) echo libsdl2-dev ;;
    dnf:sdl2) echo SDL2-devel ;;
    apt-get:dejavu) echo fonts-dejavu-core ;;
    dnf:dejavu) echo dejavu-sans-fonts ;;
    pacman:dejavu) echo ttf-dejavu ;;
    apt-get:Xvfb) echo xvfb ;;
    dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:Xvfb) echo xorg-server-xvfb ;;
    apt-get:dbus-daemon) echo dbus ;;
    dnf:dbus-daemon) echo dbus-daemon dbus-tools ;;
    pacman:dbus-daemon) echo dbus ;;
    pacman:pyatspi) echo python-atspi ;;
    *:pyatspi) echo python3-pyatspi ;;
    apt-get:dpkg-shlibdeps) echo dpkg-dev ;;
    apt-get:x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64-win32 ;;
    dnf:x86_64-w64-mingw32-g++) echo mingw64-gcc-c++ ;;
    pacman:x86_64-w64-mingw32-g++) echo mingw-w64-gcc ;;
    dnf:import) echo ImageMagick ;;
    *:import) echo imagemagick ;;
    *) echo "$2" ;;
    esac
}

need() {
    local thing manager missing=() packages=()
    for thing in "$@"; do
        is_present "$thing" || missing+=("$thing")
    done
    [ ${#missing[@]} -eq 0 ] && return

    for manager in apt-get dnf pacman brew none; do
        has $manager && break
    done
    for thing in "${missing[@]}"; do
        # shellcheck disable=SC2207 # A thing can take two packages.
        packages+=($(package_for "${manager/none/apt-get}" "$thing"))
    done
    local install
    case $manager in
    apt-get) install=(env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends) ;;
    dnf) install=(dnf install -y) ;;
    pacman) install=(pacman -S --needed --noconfirm) ;;
    brew) install=(brew install) ;;
    none) fail "Missing: ${missing[*]}. None of apt, dnf, pacman and brew is here to install them." \
        "Install what Debian calls ${packages[*]}, then run this again." ;;
    esac

    local by_hand="Missing: ${missing[*]}. Run this, as root unless it is brew, and then try again:"
    local as_root=()
    if [ $manager != brew ] && [ "$(id -u)" != 0 ]; then
        has sudo || fail "$by_hand" "  ${install[*]} ${packages[*]}"
        as_root=(sudo)
    fi
    if [ $manager = apt-get ]; then
        # One unreachable source fails the update, and the install may work all the same.
        announce_and_run ${as_root[@]+"${as_root[@]}"} apt-get update >&2 || true
    fi
    announce_and_run ${as_root[@]+"${as_root[@]}"} "${install[@]}" "${packages[@]}" >&2 ||
        fail "$by_hand" "  ${install[*]} ${packages[*]}"
}

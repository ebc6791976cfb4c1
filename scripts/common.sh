# Sourced by the other scripts: where things are, and how missing ones are installed.

QUANTLENS_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
QUANTLENS_CACHE=$(realpath -ms "${QUANTLENS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quantlens}")
QUANTLENS_PREFIX=$(realpath -ms "${QUANTLENS_PREFIX:-$QUANTLENS_CACHE/prefix}")
export QUANTLENS_CACHE QUANTLENS_PREFIX
# One of those in CMakePresets.json.
QUANTLENS_PRESET=${QUANTLENS_PRESET:-release}

# ccache needs the sloppiness to cache what uses a precompiled header.
export CCACHE_DIR=${CCACHE_DIR:-$QUANTLENS_CACHE/ccache}
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
export CCACHE_INODECACHE=1

# pip and rattler each read only some of the variables that name a bundle of certificates.
certificates=${SSL_CERT_FILE:-${REQUESTS_CA_BUNDLE:-${CURL_CA_BUNDLE:-${PIP_CERT:-}}}}
if [ -n "$certificates" ]; then
    export SSL_CERT_FILE=$certificates REQUESTS_CA_BUNDLE=${REQUESTS_CA_BUNDLE:-$certificates}
fi
NETWORK_HINT="Behind a proxy, or for a mirror, see \"Networks\" in docs/installing.md."

# fail LINE...
fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo --preserve-env=http_proxy,https_proxy,no_proxy "$@"; fi
}

# install_debian_packages NAME...: installs those that are missing.
install_debian_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system; assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local states missing=() package
    states=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $states == *"<$package installed>"* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return

    echo "Installing ${missing[*]}" >&2
    as_root true || fail "That takes root, and sudo is missing or refused. Run this as root, then try again:" \
        "    apt-get update && apt-get install --no-install-recommends ${missing[*]}"
    # An interrupted run leaves dpkg with work to finish. What fails in the first two steps matters only if the third
    # fails too: a source that cannot be reached may hold none of these packages.
    as_root env DEBIAN_FRONTEND=noninteractive sh -c 'dpkg --configure --pending; apt-get update -qq
        apt-get install -y -qq --no-install-recommends --fix-broken --no-remove -o DPkg::Lock::Timeout=300 "$@"' \
        sh "${missing[@]}" >&2 </dev/null || fail "apt could not install these packages; its reason is above."
}

# fill_prefix FOLDER SPEC...: makes FOLDER hold these packages of conda-forge, what they need, and no others.
fill_prefix() (
    prefix=$1
    shift
    # It is empty until the folder is complete.
    stamp=$prefix/.quantlens-specs
    is_filled() { [ "$(cat "$stamp" 2>/dev/null)" = "$*" ]; }
    is_filled "$@" && return

    mkdir -p "$prefix" "$QUANTLENS_CACHE"
    exec 9>"$QUANTLENS_CACHE/fetch.lock"
    flock 9
    is_filled "$@" && return
    if [ ! -e "$stamp" ] && [ -n "$(ls -A "$prefix")" ]; then
        fail "$prefix holds files that QuantLens did not put there. Remove it, or name another folder."
    fi

    install_debian_packages python3-venv ca-certificates
    echo "Fetching $* into $prefix" >&2
    installer=$QUANTLENS_CACHE/installer
    trap 'rm -rf "$installer"' EXIT
    PATH=/usr/bin:$PATH python3 -I -m venv --clear "$installer" >&2
    "$installer/bin/python" -I -m pip install --quiet --disable-pip-version-check --only-binary :all: \
        py-rattler==0.30.0 >&2 || fail "pip could not fetch py-rattler; its reason is above." "$NETWORK_HINT"
    : >"$stamp"
    "$installer/bin/python" -I "$QUANTLENS_ROOT/scripts/fetch_packages.py" "$QUANTLENS_CACHE/downloads" "$prefix" "$@" ||
        fail "$NETWORK_HINT"
    # Files keep the dates of their packages, from which a build would not see that they have changed.
    find "$prefix" \( -name '*.h' -o -name '*.cmake' \) -cnewer "$stamp" -exec touch {} +
    echo "$*" >"$stamp"
)

# Sourced by the other scripts: where things are, and how missing ones are installed.

QUANTLENS_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export QUANTLENS_CACHE=${QUANTLENS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quantlens}
export QUANTLENS_PREFIX=${QUANTLENS_PREFIX:-$QUANTLENS_CACHE/prefix}
# One of those in CMakePresets.json.
QUANTLENS_PRESET=${QUANTLENS_PRESET:-release}

# ccache needs the sloppiness to cache what uses a precompiled header.
export CCACHE_DIR=${CCACHE_DIR:-$QUANTLENS_CACHE/ccache}
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
export CCACHE_INODECACHE=1

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_debian_packages NAME...: installs those that are missing.
install_debian_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system; assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        if [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -eq 0 ] && return
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# fill_conda_prefix FOLDER SPEC...: makes FOLDER hold exactly these conda-forge packages.
fill_conda_prefix() {
    local prefix=$1 tool output
    shift
    [ "$(cat "$prefix/.quantlens-specs" 2>/dev/null)" = "$*" ] && return
    if ! tool=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "QuantLens needs micromamba, mamba or conda on PATH to fetch $*." >&2
        echo "Get micromamba from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
        exit 1
    fi
    echo "Fetching $* into $prefix" >&2
    local verb=create
    [ -d "$prefix/conda-meta" ] && verb=install
    # Not --quiet, which hides the reason for a failure too.
    if ! output=$("$tool" "$verb" --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" 2>&1); then
        echo "$output" >&2
        exit 1
    fi
    echo "$*" >"$prefix/.quantlens-specs"
}

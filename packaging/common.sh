# Sourced by the packaging scripts.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

BUILD=$QUANTLENS_ROOT/build/release
PACKAGES=${QUANTLENS_PACKAGE_DIR:-$QUANTLENS_ROOT/build/packages}
VERSION=$(sed -n 's/^project(QuantLens VERSION \([0-9.]*\).*/\1/p' "$QUANTLENS_ROOT/CMakeLists.txt")
DEB=$PACKAGES/quantlens_${VERSION}_$(dpkg --print-architecture).deb
ARCHIVE=$PACKAGES/quantlens-$VERSION-linux-$(uname -m).tar.gz

# Sets STAGE to an empty folder that goes when the script ends.
make_stage() {
    umask 022
    mkdir -p "$PACKAGES"
    STAGE=$(mktemp -d "$PACKAGES/stage.XXXXXX")
    trap 'rm -rf "$STAGE"' EXIT
}

# install_release PREFIX [--no-build]: brings the release build up to date, and installs it.
install_release() {
    [ "${2:-}" = --no-build ] || "$QUANTLENS_ROOT/scripts/build" quantlens
    cmake --install "$BUILD" --prefix "$1" --strip >/dev/null
    [ -d "$1/share/doc/quantlens/licences/onnxruntime-cpp" ] ||
        fail "The download that held ONNX Runtime's licences is gone. Remove $QUANTLENS_PREFIX and run this again."
    add_debian_licences "$1" libeigen3-dev
}

# add_debian_licences PREFIX PACKAGE...
add_debian_licences() {
    local prefix=$1 package
    shift
    for package in "$@"; do
        install -D -m 644 "/usr/share/doc/$package/copyright" "$prefix/share/doc/quantlens/licences/$package/copyright"
    done
}

#!/usr/bin/env bash
# Runs a command in the root that builds for other systems. It is Debian testing, for its compilers
# and Qt's generators, with Wine from Debian 13 and CMake from conda-forge, which testing lacks.
# It sees the checkout as /srv, of which only build/ can be written, and a cache as /mnt.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/perceptron-lab/cross
packages=(
    g++-mingw-w64-x86-64-posix g++ make m4 ninja-build dpkg-dev pkgconf icu-devtools
    libboost-dev qt6-{base-dev,svg-dev,tools-dev,l10n-tools,translations-l10n}
    fonts-{inter,dejavu-core,wqy-microhei} nsis zip libmdds-dev wine wine64
)
root=$cache/root-$(cksum <<<"${packages[*]}" | cut -d' ' -f1)

if [[ ! -d $root ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to get CMake 4.4: see docs/installing.md." >&2
        exit 1
    fi
    echo "Making a Debian testing root in $root" >&2
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    # shellcheck disable=SC2016 # The dollar sign is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    rm -rf "$root.part"
    mkdir -p "$root.part"
    # The root reaches the mirror as this system does, through a proxy for instance.
    apt-config dump | grep -E '^Acquire::(https?::|Check-)' >"$cache/apt.conf" || true
    # By way of tar, so that the files belong to the user.
    "${as_root[@]}" unshare --mount mmdebstrap --variant=apt --include="${packages[*]}" \
        --aptopt="$cache/apt.conf" testing - "deb $mirror "{testing,trixie}" main" |
        tar -x -C "$root.part" --exclude='./dev/*'
    touch "$root.part"/etc/{hosts,resolv.conf}
    micromamba create --yes --quiet --always-copy --prefix "$root.part/opt/cmake" \
        --override-channels --channel conda-forge cmake=4.4
    mv "$root.part" "$root"
fi

# What was built in another root would not fit this one's compiler and Qt.
mkdir -p "$root.work" "$checkout/build"
exec bwrap --ro-bind "$root" / --dev /dev --proc /proc --perms 1777 --tmpfs /tmp \
    --ro-bind-try /etc/hosts{,} --ro-bind-try /etc/resolv.conf{,} --bind "$root.work" /mnt \
    --ro-bind "$checkout" /srv --bind "$checkout/build" /srv/build --chdir /srv \
    --unshare-pid --die-with-parent --clearenv --setenv PATH /usr/bin:/usr/sbin:/opt/cmake/bin \
    --setenv HOME /mnt --setenv LANG C.UTF-8 --setenv http_proxy "${http_proxy-}" "$@"

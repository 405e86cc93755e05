#!/usr/bin/env bash
# Packs build/release as a .deb for this release of Debian. It uses the release's libraries, but
# brings the C++ runtime if the compiler is not the release's own.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source resources/packaging/contents.sh
source resources/packaging/linux/libraries.sh
umask 022

# The address is a placeholder, for whoever publishes the package to replace.
maintainer=${PLAB_MAINTAINER:-Perceptron Lab developers <perceptron-lab@example.org>}
version=$(version_in build/release)
architecture=$(dpkg --print-architecture)
# dpkg-shlibdeps expects the layout of a Debian source package.
work=build/release/deb
folder=$work/debian/perceptron-lab
program=$folder/usr/bin/perceptron-lab
doc=$folder/usr/share/doc/perceptron-lab
rm -rf $work build/release/*.deb
mkdir -p $folder/DEBIAN
touch $work/debian/control
cmake --install build/release --strip --prefix "$PWD/$folder/usr" >/dev/null

add_source $doc
credit_packages $doc libeigen3-dev
for library in $(libraries_of $program | grep -E '/lib(stdc\+\+|gcc_s)\.so'); do
    owner_of "$library" >/dev/null || add_library "$library" $folder/usr/lib/perceptron-lab $doc
done
patchelf --set-rpath "\$ORIGIN/../lib/perceptron-lab" $program

gzip -9n $folder/usr/share/man/man1/perceptron-lab.1
gzip -9n >$doc/changelog.gz <<END
perceptron-lab ($version) unstable; urgency=medium

  * Built from the project's source. CHANGELOG.md lists the changes.

 -- $maintainer  $(date --rfc-email)
END

libraries=$(env -C $work dpkg-shlibdeps -O debian/perceptron-lab/usr/bin/perceptron-lab)
# Plug-ins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
cat >$folder/DEBIAN/control <<END
Package: perceptron-lab
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk $folder/usr | cut -f1)
Depends: ${libraries#*=}, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n,
 fonts-inter, fonts-dejavu-core, fonts-wqy-microhei
Section: education
Priority: optional
Description: see how a perceptron learns
 Animates Rosenblatt's rule, and goes on to logistic regression, logic gates
 and XOR.
END
(cd $folder && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build $folder build/release
rm -r $work

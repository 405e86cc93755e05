#!/usr/bin/env bash
# Builds for Windows, inside the root that root.sh enters. Then `package` makes the zip and the
# installer, and `test [GoogleTest's options]` runs the tests under Wine.
set -euo pipefail

here=/srv/resources/packaging/windows
build=/srv/build/windows
prefix=/mnt/windows
# shellcheck source=resources/packaging/contents.sh
source "$here/../contents.sh"

# Puts all that the program loads beside it.
add_runtime() {
    local folder=$1 name
    mkdir -p "$folder/platforms"
    cp -u $prefix/bin/Qt6{Core,Gui,Widgets,PrintSupport,Svg}.dll "$folder"
    cp -u $prefix/plugins/platforms/q{windows,offscreen}.dll "$folder/platforms"
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        x86_64-w64-mingw32-strip -o "$folder/$name.dll" \
            "$(x86_64-w64-mingw32-g++-posix -print-file-name=$name.dll)"
    done
    cp "$here/qt.conf" "$folder"
    add_fonts_and_translations "$folder"
}

libraries=(qt6-base qt6-svg qcustomplot cgif gmp highway icu eigen3 zlib liborcus)
"$here/libraries.sh" "${libraries[@]}" googletest
# A build folder remembers its compiler and libraries, so another root starts it afresh.
toolchain=$(dpkg-query -W g++-mingw-w64-x86-64-posix qt6-base-dev)
if [[ ! -f $build/toolchain || $(<$build/toolchain) != "$toolchain" ]]; then
    rm -rf $build
    cmake --preset windows --log-level=WARNING
    echo "$toolchain" >$build/toolchain
fi

case $1 in
package)
    cmake --build $build --target perceptron-lab perceptron-lab-window
    version=$(version_in $build)
    name=perceptron-lab-$version-windows-x86_64
    folder=/tmp/$name
    add_runtime "$folder"
    add_manual "$folder"
    add_source "$folder"
    credit_fonts_and_translations "$folder"
    credit_packages "$folder" gcc-mingw-w64-base mingw-w64-common libboost-dev libmdds-dev nsis
    # MinGW's package takes the compiler's source from another.
    name_source "$folder" "GCC's runtime" "Debian $(
        dpkg-query -W -f='${Built-Using}' gcc-mingw-w64-x86-64-posix-runtime | tr -d ' ()'
    )"
    for library in "${libraries[@]}"; do
        debian=/mnt/sources/$library/debian
        cp "$debian/copyright" "$folder/licences/$library.txt"
        name_source "$folder" "$library" \
            "Debian $library=$(dpkg-parsechangelog -l "$debian/changelog" -S Version)"
    done
    for program in perceptron-lab.{exe,com}; do
        x86_64-w64-mingw32-strip -o "$folder/$program" "$build/$program"
    done

    mkdir -p /srv/build/packages
    rm -f "/srv/build/packages/$name.zip"
    (cd /tmp && zip -qr "/srv/build/packages/$name.zip" "$name")
    # The uninstaller deletes these by name, and so spares whatever else is in the folder.
    find "$folder" -depth -mindepth 1 \( -type d -printf 'RMDir' -o -printf 'Delete' \) \
        -printf " \"\$INSTDIR/%P\"\n" | tr / "\\\\" >/tmp/remove.nsh
    makensis -V2 -INPUTCHARSET UTF8 -DVERSION="$version" -DFOLDER="$folder" -DREMOVE=/tmp/remove.nsh \
        -DOUTPUT="/srv/build/packages/$name-setup.exe" "$here/installer.nsi"
    ;;
test)
    cmake --build $build
    add_runtime $build
    install -D -t $build/imageformats $prefix/plugins/imageformats/qgif.dll
    cp -u $prefix/bin/Qt6Test.dll $build
    export WINEPREFIX=/mnt/wine WINEDEBUG=-all
    # The server saves a new prefix as it ends, so it has to end before the root is left.
    trap 'wineserver --wait' EXIT
    status=0
    for tests in core app ui; do
        wine $build/${tests}_tests.exe --gtest_brief=1 "${@:2}" || status=1
    done
    exit $status
    ;;
esac

#!/usr/bin/env bash
# Has MinGW read the program's sources, against this system's headers. That takes about a minute,
# and finds code that only Linux can compile. It starts in the checkout, after the lint preset.
set -euo pipefail

folder=build/lint/mingw
system=/usr/include/$(g++ -print-multiarch)
rm -rf $folder
mkdir -p $folder/include
# Only these, since the rest of /usr/include would supply what Windows lacks.
ln -s /usr/include/{hwy,unicode,cgif.h,gmpxx.h,qcustomplot.h,zlib.h,zconf.h} "$system/gmp.h" \
    /usr/include/eigen3/Eigen $folder/include

# These cannot be joined with other sources. The workbook readers are optional.
alone='HWY_TARGET_INCLUDE|windows\.h'
for target in core ui app; do
    grep -rLE --include='*.cpp' --exclude={ods,xlsx,xml_visitor,zip_package}.cpp "$alone" $target |
        sed 's/.*/#include "&"/' >$folder/$target.cpp
done
{ ls $folder/*.cpp && grep -rlE --include='*.cpp' "$alone" core ui app; } |
    xargs -P "$(nproc)" -n 1 x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -w \
        -DUNICODE -DPLAB_VERSION='""' -I. -Ibuild/lint/core -I$folder/include \
        -I"$system"/qt6{,/Qt{Core,Gui,Widgets,PrintSupport,Svg}}

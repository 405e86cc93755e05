#!/usr/bin/env bash
# Builds the libraries for Windows from Debian's sources, into /mnt/windows. It runs inside the root.
# A library is built again only when its function here changes, and resumes if it was interrupted.
set -euo pipefail

prefix=/mnt/windows
host=x86_64-w64-mingw32
jobs=$(nproc)

# Each function below starts in its library's build folder, with the sources in $source.
with_cmake() {
    cmake -S "$source" -B . -G Ninja --toolchain /srv/resources/packaging/windows/toolchain.cmake \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=$prefix "$@"
    cmake --build . --parallel "$jobs"
    cmake --install . --strip
}

# archive NAME FLAGS FILE...: for libraries whose own build would need more than the program uses.
archive() {
    local name=$1 flags=$2
    shift 2
    make -j "$jobs" -f - "lib$name.a" <<EOF
objects = $(printf '%s.o ' "${@##*/}")
VPATH = $(dirname "$@" | sort -u | xargs)
lib$name.a: \$(objects) ; $host-ar rcs \$@ \$^
%.o: % ; $host-gcc-posix -O2 -DNDEBUG $flags -c \$< -o \$@
EOF
    cp "lib$name.a" $prefix/lib
}

qt6-base() {
    # Debian's sources lack the headers for tablets. The program needs none of the rest.
    local unused=(
        tabletevent network sql dbus xml concurrent icu opengl dynamicgl vulkan jpeg ico
        textmarkdownreader textmarkdownwriter textodfwriter printpreviewwidget mdiarea wizard
        calendarwidget datetimeedit fontdialog fontcombobox colordialog lcdnumber dial columnview
        toolbox splashscreen style_windowsvista style_windows11
    )
    unused=("${unused[@]/#/-DFEATURE_}")
    # This platform plug-in is never loaded, but the fonts need the feature of the same name.
    sed -i '/add_subdirectory(direct2d)/d' "$source/src/plugins/platforms/CMakeLists.txt"
    with_cmake "${unused[@]/%/=OFF}" -DINPUT_opengl=no -DINPUT_openssl=no -DQT_UNITY_BUILD=ON \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG"
}

qt6-svg() {
    # A module builds only against the Qt whose version it names, and this one may be older.
    local setting='set(QT_REPO_MODULE_VERSION '
    sed -i "/$setting/c $(grep "$setting" /mnt/sources/qt6-base/.cmake.conf)" "$source/.cmake.conf"
    with_cmake -DQT_UNITY_BUILD=ON
}

qcustomplot() {
    /usr/lib/qt6/libexec/moc -I $prefix/include "$source/qcustomplot.h" -o moc.cpp
    archive qcustomplot "$(echo -I$prefix/include{,/Qt{Core,Gui,Widgets}}) -DQT_NO_DEBUG" \
        "$source/qcustomplot.cpp" moc.cpp
    cp "$source/qcustomplot.h" $prefix/include
}

cgif() {
    archive cgif "-I$source/inc" "$source"/src/*.c
    cp "$source/inc/cgif.h" $prefix/include
}

gmp() {
    # Debian's sources leave the manual out.
    mkdir -p "$source/doc"
    echo 'all install:' >"$source/doc/Makefile.in"
    # Its checks of the compiler are not valid C23, which is GCC's default.
    [[ -f Makefile ]] || "$source/configure" --host=$host --prefix=$prefix --disable-shared \
        CC="$host-gcc-posix -std=gnu17" CC_FOR_BUILD="gcc -std=gnu17"
    make -j "$jobs" install
    cp "$source/gmpxx.h" $prefix/include
}

highway() {
    with_cmake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

icu() {
    # Of 31 MB of data, the program reads the encodings, the normal forms and the currencies.
    local data
    data=$(cd "$source/source/data/in" && echo icudt*l.dat)
    icupkg --list "$source/source/data/in/$data" |
        grep -vE '\.(cnv|nrm)$|^(cnvalias\.icu|curr/(supplementalData|pool)\.res)$' >unused.txt
    icupkg --remove unused.txt --ignore-deps "$source/source/data/in/$data" "$data"
    printf '.section .rdata\n.balign 16\n.globl %s\n%s: .incbin "%s"\n' \
        "${data%l.dat}"_dat{,} "$data" >data.s
    archive icuuc "-I$source/source/common -DU_COMMON_IMPLEMENTATION -DU_STATIC_IMPLEMENTATION" \
        "$source"/source/common/*.cpp data.s
    cp -r "$source/source/common/unicode" $prefix/include
    sed -i '1i #define U_STATIC_IMPLEMENTATION' $prefix/include/unicode/uconfig.h
}

eigen3() {
    with_cmake -DBUILD_TESTING=OFF -DEIGEN_BUILD_DOC=OFF -DCMAKE_Fortran_COMPILER=NOTFOUND
}

googletest() {
    with_cmake -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

zlib() {
    archive z -DHAVE_UNISTD_H "$source"/*.c
    cp "$source"/{zlib,zconf}.h $prefix/include
}

liborcus() {
    # Only the parsers of zip and XML. Boost and mdds are headers, and the same on any system.
    mkdir -p include
    ln -sf /usr/include/boost /usr/include/mdds-*/mdds include
    # Its headers use <cstdint> without including it.
    archive orcus-parser \
        "-include cstdint $(echo -I{include,$prefix/include,"$source"/{,src/}include})" \
        "$source"/src/parser/{cell_buffer,exception,parser_{base,global},sax_parser_base}.cpp \
        "$source"/src/parser/{utf8,zip_archive,zip_archive_stream,string_pool}.cpp
    cp -r "$source/include/orcus" $prefix/include
}

# shellcheck source=resources/packaging/debian_source.sh
source /srv/resources/packaging/debian_source.sh

for library in "$@"; do
    source=/mnt/sources/$library
    stamp=$prefix/built/$library
    recipe=$(declare -f "$library")
    [[ -f $stamp && $(<"$stamp") == "$recipe" ]] && continue
    echo "Building $library for Windows"
    unpack_debian_source "$library" "$source"
    mkdir -p $prefix/built "$prefix/build/$library"
    cd "$prefix/build/$library"
    "$library"
    echo "$recipe" >"$stamp"
done

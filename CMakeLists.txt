cmake_minimum_required(VERSION 3.25)
project(PerceptronLab VERSION 0.1.0 LANGUAGES C CXX)

option(PLAB_WINDOW "Build the Qt window and the command line; without it, only core" ON)
option(PLAB_TESTS "Build the tests" ON)
option(PLAB_FUZZ "Build the fuzzers of the two file readers; needs Clang" OFF)
option(PLAB_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The installed program must still find libraries that are not the system's own.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MSVC)
    add_compile_options(/utf-8 /bigobj)
else()
    # A fused multiply-add rounds once where plain Python rounds twice, so a float run would differ.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                        -Wno-missing-field-initializers)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC does not align the stack for AVX on Windows, where an aligned move would then crash.
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()

# Before version 20, libc++ hides std::jthread behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_jthread version PLAB_HAS_JTHREAD)
if(NOT PLAB_HAS_JTHREAD AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
    add_link_options(-fexperimental-library)
endif()

add_subdirectory(core)
if(PLAB_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Test LinguistTools)
    # A Qt that brings a newer C++ runtime, as conda-forge's does, must be linked with that one.
    if(EXISTS ${QT6_INSTALL_PREFIX}/lib/libstdc++.so)
        link_directories(${QT6_INSTALL_PREFIX}/lib)
    endif()
    add_subdirectory(ui)
    add_subdirectory(app)
    if(NOT WIN32)
        include(resources/desktop/package.cmake)
    endif()
endif()
if(PLAB_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(PLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

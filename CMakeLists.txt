cmake_minimum_required(VERSION 4.4)
project(PerceptronLab VERSION 0.3.0 LANGUAGES CXX)

if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
   AND NOT (CMAKE_CXX_COMPILER_ID STREQUAL Clang
            AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 21))
    message(FATAL_ERROR "The build needs GCC 16 or Clang 21, and found ${CMAKE_CXX_COMPILER_ID} "
                        "${CMAKE_CXX_COMPILER_VERSION}. See docs/installing.md.")
endif()

option(PLAB_WINDOW "Build the Qt window and the command line; without it, only core" ON)
option(PLAB_TESTS "Build the tests" ON)
option(PLAB_FUZZ "Build the fuzzers of the two file readers; needs Clang" OFF)
option(PLAB_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and scanning for them would read every source twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The installed program must still find libraries that are not the system's own.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds once where plain Python rounds twice, so a float run would differ.
add_compile_options(-ffp-contract=off)
# This honours `#pragma omp simd`, and needs no OpenMP library.
add_compile_options(-fopenmp-simd)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC does not align the stack for AVX on Windows, where an aligned move would then crash.
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()

add_subdirectory(core)
if(PLAB_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Test LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app)
    if(NOT WIN32)
        include(resources/desktop/install.cmake)
    endif()
endif()
if(PLAB_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(PLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

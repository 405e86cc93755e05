cmake_minimum_required(VERSION 3.25)
project(PerceptronLab VERSION 0.1.0 LANGUAGES C CXX)

option(PLAB_WINDOW "Build the Qt window and the command line; without it, only core" ON)
option(PLAB_TESTS "Build the tests" ON)
option(PLAB_FUZZ "Build the table reader's fuzzer; needs Clang" OFF)
option(PLAB_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT MSVC)
    # A fused multiply-add rounds once where NumPy rounds twice, and would change a float run.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                        -Wno-missing-field-initializers)
endif()

add_subdirectory(core)
if(PLAB_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Test)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
if(PLAB_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(PLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

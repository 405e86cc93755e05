find_package(GTest REQUIRED)

# One program for each folder of tests.
function(add_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
    target_link_libraries(${folder}_tests PRIVATE GTest::gmock ${ARGN})
    target_compile_definitions(${folder}_tests
                               PRIVATE PLAB_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
    # The tests spend their time in the product, and optimising them would triple the build.
    target_compile_options(${folder}_tests PRIVATE -O0)
    # A process for each test would spend a third of the time on starting Qt.
    foreach(shard RANGE 3)
        add_test(NAME ${folder}_${shard} COMMAND ${folder}_tests --gtest_brief=1)
        set_tests_properties(${folder}_${shard} PROPERTIES
                             ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
    endforeach()
endfunction()

find_package(hwy REQUIRED)
# The slowest come first, so that the cores finish together.
if(PLAB_WINDOW)
    add_test_program(ui plab_ui Qt6::Svg Qt6::Test)
    add_test_program(app Qt6::Core GTest::gtest_main)
    target_precompile_headers(ui_tests PRIVATE <QTest> ui/driver.h)
    # windows.h defines many short names as macros.
    set_source_files_properties(ui/screen_saver_test.cpp
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
    add_dependencies(app_tests perceptron-lab)
    add_dependencies(ui_tests perceptron-lab)
    target_include_directories(app_tests PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(app_tests PRIVATE PLAB_PROGRAM="$<TARGET_FILE:perceptron-lab>"
                               PLAB_VERSION="${PROJECT_VERSION}")
endif()
add_test_program(core plab_core hwy::hwy GTest::gtest_main)

if(PLAB_BENCHMARKS)
    find_package(benchmark REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(benchmarks PRIVATE plab_ui Qt6::Test benchmark::benchmark)

    add_executable(launch_lab EXCLUDE_FROM_ALL bench/launch/first_frame.cpp)
    target_compile_definitions(launch_lab PRIVATE PLAB_LAUNCH_LAB)
    target_link_libraries(launch_lab PRIVATE plab_ui)
    add_executable(launch_empty EXCLUDE_FROM_ALL bench/launch/first_frame.cpp)
    target_link_libraries(launch_empty PRIVATE Qt6::Widgets)
    add_dependencies(benchmarks perceptron-lab launch_lab launch_empty)
endif()

# The reader is compiled again here, so that only it carries the fuzzer's instrumentation.
get_target_property(reader plab_core SOURCES)
list(FILTER reader INCLUDE REGEX "/core/(formats/|table/|data/(dataset|packed_rows)|decimal|large_buffer)")
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

add_executable(table_fuzzer table_fuzzer.cpp ${reader})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_include_directories(table_fuzzer PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(table_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(table_fuzzer PRIVATE ${sanitizers})
target_link_libraries(table_fuzzer PRIVATE ${sanitizers} Eigen3::Eigen hwy::hwy ICU::uc
                      plab_workbooks)
# Highway includes this file again for each instruction set.
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/data/packed_rows.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(Qt6 REQUIRED COMPONENTS Gui)
set(lesson_reader io/files.cpp lessons/data_format.cpp lessons/fields.cpp lessons/lesson_format.cpp
                  lessons/page_choices_format.cpp lessons/scene.cpp plots/framing.cpp
                  plots/viewport.cpp)
list(TRANSFORM lesson_reader PREPEND ${PROJECT_SOURCE_DIR}/ui/)
add_executable(lesson_fuzzer lesson_fuzzer.cpp ${lesson_reader})
target_compile_definitions(lesson_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(lesson_fuzzer PRIVATE ${sanitizers})
target_link_libraries(lesson_fuzzer PRIVATE ${sanitizers} plab_core Qt6::Gui)

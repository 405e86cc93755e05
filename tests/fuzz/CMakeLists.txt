# The reader is compiled again here, so that only it carries the fuzzer's instrumentation.
file(GLOB reader CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/table/*.cpp)
list(APPEND reader ${PROJECT_SOURCE_DIR}/core/data/dataset.cpp
     ${PROJECT_SOURCE_DIR}/core/decimal.cpp ${PROJECT_SOURCE_DIR}/core/large_buffer.cpp)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(ICU REQUIRED COMPONENTS uc)

add_executable(table_fuzzer table_fuzzer.cpp ${reader})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_include_directories(table_fuzzer PRIVATE ${PROJECT_SOURCE_DIR} ${CSV_INCLUDE_DIR})
target_compile_definitions(table_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(table_fuzzer PRIVATE ${sanitizers})
target_link_libraries(table_fuzzer PRIVATE ${sanitizers} Eigen3::Eigen ICU::uc ${CSV_LIBRARY})

find_package(Qt6 REQUIRED COMPONENTS Gui)
set(lesson_reader io/files.cpp lessons/fields.cpp lessons/lesson_format.cpp
                  lessons/page_choices_format.cpp lessons/scene.cpp plots/framing.cpp)
list(TRANSFORM lesson_reader PREPEND ${PROJECT_SOURCE_DIR}/ui/)
add_executable(lesson_fuzzer lesson_fuzzer.cpp ${lesson_reader})
target_compile_definitions(lesson_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(lesson_fuzzer PRIVATE ${sanitizers})
target_link_libraries(lesson_fuzzer PRIVATE ${sanitizers} plab_core Qt6::Gui)

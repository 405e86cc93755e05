file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(perceptron-lab ${sources})
target_link_libraries(perceptron-lab PRIVATE plab_ui)
# Its work is done in core, so it is built as quickly as ui is.
target_compile_options(perceptron-lab PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(perceptron-lab PRIVATE PLAB_VERSION="${PROJECT_VERSION}")

if(WIN32)
    # A Windows program either opens a console or cannot use one, so the same code is linked twice.
    # A terminal tries .com before .exe, and a double click takes the .exe.
    set(windows ${PROJECT_SOURCE_DIR}/resources/packaging/windows)
    enable_language(RC)
    configure_file(${windows}/program.rc.in program.rc @ONLY)
    target_sources(perceptron-lab PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
    set_target_properties(perceptron-lab PROPERTIES SUFFIX .com)

    add_executable(perceptron-lab-window WIN32 $<TARGET_OBJECTS:perceptron-lab>)
    target_link_libraries(perceptron-lab-window PRIVATE plab_ui)
    set_target_properties(perceptron-lab-window PROPERTIES OUTPUT_NAME perceptron-lab
                          LINKER_LANGUAGE CXX qt_no_entrypoint ON)
    # windows.h defines many short names as macros.
    set_source_files_properties(terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

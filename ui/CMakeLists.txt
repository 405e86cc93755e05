include(qcustomplot.cmake)
find_library(CGIF_LIBRARY cgif REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(plab_ui STATIC ${sources})
set_target_properties(plab_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_include_directories(plab_ui PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(plab_ui PUBLIC plab_core Qt6::Widgets
                      PRIVATE Qt6::PrintSupport Qt6::Svg plab_qcustomplot ${CGIF_LIBRARY})
if(LINUX)
    # The desktop's screen saver is held off through D-Bus.
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(plab_ui PUBLIC Qt6::DBus)
endif()
# The linter, which has no precompiled headers, passes over Qt's code if that has a file of its own.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/plab_ui_autogen/mocs_compilation.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${CMAKE_DISABLE_PRECOMPILE_HEADERS}")
# windows.h defines many short names as macros.
set_source_files_properties(shell/screen_saver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
# Qt does the heavy work here, and -O2 would make the build half as long again for no gain.
target_compile_options(plab_ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(plab_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QMouseEvent>
                          <QPainter> <QPushButton> <QWidget> <algorithm> <cmath> <functional>
                          <memory> <optional> <span> <thread>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.plab)
qt_add_resources(plab_ui resources PREFIX / BASE ${resources}
                 FILES ${resources}/desktop/perceptron-lab.svg ${lessons})
include(translations.cmake)

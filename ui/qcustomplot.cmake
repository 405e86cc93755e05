# Only Debian has a CMake file for QCustomPlot, and each system names the library in its own way.
set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH
    "A folder with qcustomplot.cpp and qcustomplot.h, to compile in place of a system's library")

if(QCUSTOMPLOT_SOURCE_DIR)
    add_library(plab_qcustomplot STATIC ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp
                                        ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    set_target_properties(plab_qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17 UNITY_BUILD OFF)
    target_compile_options(plab_qcustomplot PRIVATE -w)
    target_include_directories(plab_qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(plab_qcustomplot PUBLIC Qt6::PrintSupport)
    return()
endif()

# The plain name comes last, since it may be a build for Qt 5.
find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot2 qcustomplot)
find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h PATH_SUFFIXES qcustomplot-qt6 qcustomplot)
if(NOT QCUSTOMPLOT_LIBRARY OR NOT QCUSTOMPLOT_INCLUDE_DIR)
    message(FATAL_ERROR "QCustomPlot for Qt 6 was not found. Install it, or name the folder of "
                        "its source with -DQCUSTOMPLOT_SOURCE_DIR=FOLDER.")
endif()
add_library(plab_qcustomplot UNKNOWN IMPORTED GLOBAL)
set_target_properties(plab_qcustomplot PROPERTIES IMPORTED_LOCATION ${QCUSTOMPLOT_LIBRARY}
                      INTERFACE_INCLUDE_DIRECTORIES ${QCUSTOMPLOT_INCLUDE_DIR}
                      INTERFACE_LINK_LIBRARIES Qt6::PrintSupport)
if(LINUX)
    # The library may have been built with an earlier Qt. If the program exported its own copies of
    # Qt's templates, the library would call those, and crash.
    set(no_exports ${CMAKE_CURRENT_BINARY_DIR}/no_exports.map)
    file(CONFIGURE OUTPUT ${no_exports} CONTENT "{ local: _Z*; };\n")
    target_link_options(plab_qcustomplot INTERFACE LINKER:--version-script=${no_exports})
endif()

find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(plab_ui STATIC ${sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(plab_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(plab_ui PUBLIC plab_core Qt6::Widgets PRIVATE Qt6::PrintSupport QCustomPlotQt6)
target_precompile_headers(plab_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QMouseEvent>
                          <QPainter> <QPushButton> <QWidget> <algorithm> <cmath> <functional>
                          <memory> <optional> <span> <thread>)

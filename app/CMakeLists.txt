file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(perceptron-lab ${sources})
target_link_libraries(perceptron-lab PRIVATE plab_ui)
target_compile_definitions(perceptron-lab PRIVATE PLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(perceptron-lab PRIVATE <QCommandLineParser> <QCoreApplication> <QFileInfo>
                          <optional> <span> <stop_token>)

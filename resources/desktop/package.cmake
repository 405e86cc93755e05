# What `cmake --install` and the .deb put where. Lessons, translations and data are in the program.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS perceptron-lab)
install(FILES ${here}/perceptron-lab.desktop DESTINATION ${share}/applications)
install(FILES ${here}/perceptron-lab.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/perceptron-lab.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/app.perceptronlab.PerceptronLab.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/copyright README.md DESTINATION ${share}/doc/perceptron-lab)
install(FILES CHANGELOG.md DESTINATION ${share}/doc/perceptron-lab OPTIONAL)
install(DIRECTORY docs DESTINATION ${share}/doc/perceptron-lab)

set(PLAB_MAINTAINER "Perceptron Lab developers <perceptron-lab@example.org>" CACHE STRING
    "The name and address in the .deb. The default address is a placeholder")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${here}/changelog.in changelog)
configure_file(${here}/perceptron-lab.1 perceptron-lab.1 COPYONLY)
# Debian wants both at the highest compression and with no date, which CMake's own cannot give.
execute_process(COMMAND gzip -9nfk changelog perceptron-lab.1
                WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz DESTINATION ${share}/doc/perceptron-lab)
install(FILES ${PROJECT_BINARY_DIR}/perceptron-lab.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME perceptron-lab)
set(CPACK_PACKAGE_CONTACT ${PLAB_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see how a perceptron learns")
set(CPACK_PACKAGE_DESCRIPTION
    "Animates Rosenblatt's rule, and goes on to logistic regression, logic gates\nand XOR.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, \
fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
include(CPack)

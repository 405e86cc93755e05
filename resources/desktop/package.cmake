# What `cmake --install` and the .deb put where. Lessons, translations and data are in the program.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS perceptron-lab)
install(FILES ${here}/perceptron-lab.desktop DESTINATION ${share}/applications)
install(FILES ${here}/perceptron-lab.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/perceptron-lab.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/app.perceptronlab.PerceptronLab.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/perceptron-lab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE DESTINATION ${share}/doc/perceptron-lab RENAME copyright)
install(FILES README.md DESTINATION ${share}/doc/perceptron-lab)
install(DIRECTORY docs DESTINATION ${share}/doc/perceptron-lab)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME perceptron-lab)
set(CPACK_PACKAGE_CONTACT "The Perceptron Lab developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see how a perceptron learns")
set(CPACK_PACKAGE_DESCRIPTION
    "Animates Rosenblatt's rule, and goes on to logistic regression, logic gates\nand XOR.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
include(CPack)

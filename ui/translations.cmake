set(translation_sources ${resources}/translations/lab_uk.ts ${resources}/translations/lab_zh.ts)
qt_add_lrelease(plab_ui TS_FILES ${translation_sources} QM_FILES_OUTPUT_VARIABLE translations
                OPTIONS -silent)
qt_add_resources(plab_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${translations})

# lupdate reads only C++, so the built-in lessons' captions are written out as such.
set(captions "")
foreach(lesson IN LISTS lessons)
    file(READ ${lesson} json)
    string(JSON scenes LENGTH "${json}" scenes)
    math(EXPR last "${scenes} - 1")
    foreach(scene RANGE ${last})
        foreach(field caption note)
            string(JSON text GET "${json}" scenes ${scene} ${field})
            string(APPEND captions "QT_TRANSLATE_NOOP(\"Lessons\", R\"(${text})\");\n")
        endforeach()
    endforeach()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lesson_captions.cpp "${captions}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})

set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/lesson_captions.cpp -ts)
add_custom_target(refresh_translations COMMAND ${lupdate} ${translation_sources})
# The same on copies, for the linter to search for unfinished strings.
add_custom_target(refreshed_translation_copies
                  COMMAND ${CMAKE_COMMAND} -E copy ${translation_sources} .
                  COMMAND ${lupdate} lab_uk.ts lab_zh.ts)

# Checks of the source tree itself, each with a test that it can fail.
add_test(NAME layers
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFOLDERS=${PARLOR_FOLDER_LIST}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME layers_can_fail
         COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/layers
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)

if(PARLOR_SANITIZE)
  return()
endif()

add_test(NAME trainers_link_no_sdl
         COMMAND ${CMAKE_COMMAND} -DPROGRAMS=${PROJECT_BINARY_DIR}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/no_sdl.cmake)

find_program(python_for_checks python3 HINTS /usr/bin)
set(python ${python_for_checks} -B)
set(extract_messages ${python} ${CMAKE_CURRENT_SOURCE_DIR}/messages.py ${PROJECT_SOURCE_DIR}
                     ${PROJECT_BINARY_DIR}/parlor.pot)
add_custom_target(messages COMMAND ${extract_messages} COMMENT "Writing parlor.pot" VERBATIM)
add_test(NAME messages COMMAND ${extract_messages})
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
add_test(NAME translations
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/translations.py
                 ${PROJECT_BINARY_DIR}/parlor.pot ${translations})
set_tests_properties(messages PROPERTIES FIXTURES_SETUP template)
set_tests_properties(translations PROPERTIES FIXTURES_REQUIRED template)
add_test(NAME headers
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/headers.py ${PROJECT_SOURCE_DIR}
                 ${PROJECT_BINARY_DIR})
add_test(NAME checks_can_fail
         COMMAND ${python} -m pytest ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(trainers_link_no_sdl messages translations headers checks_can_fail
                     PROPERTIES LABELS check TIMEOUT 1200)

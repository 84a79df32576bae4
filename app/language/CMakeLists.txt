parlor_library(engine/core)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/translated_languages.cpp)
add_custom_command(OUTPUT ${generated}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${translations}" -DOUTPUT=${generated}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/compile_translations.cmake
  DEPENDS ${translations} compile_translations.cmake VERBATIM)
add_library(parlor_translations STATIC ${generated})
target_include_directories(parlor_translations PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(parlor_translations PRIVATE -w)
set_target_properties(parlor_translations PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(${library} PUBLIC parlor_translations)

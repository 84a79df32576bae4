# The program's icon, manifest and version, and the target `packages`: a zip file and an installer.
enable_language(RC)

set(icon ${CMAKE_CURRENT_BINARY_DIR}/parlor.ico)
set(draw_icons "")
foreach(size 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND rsvg-convert -w ${size} -o ${size}.png ${PROJECT_SOURCE_DIR}/assets/icon.svg)
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_icons}
  COMMAND icotool -c -o ${icon} 16.png 24.png 32.png 48.png 64.png --raw=256.png
  DEPENDS ${PROJECT_SOURCE_DIR}/assets/icon.svg VERBATIM)
configure_file(parlor.rc.in parlor.rc @ONLY)
add_library(parlor_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/parlor.rc ${icon})
set_target_properties(parlor_resources PROPERTIES COMPILE_OPTIONS "" EXPORT_COMPILE_COMMANDS OFF)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/parlor.rc PROPERTIES
                            OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/parlor.manifest")
target_link_libraries(parlor PRIVATE parlor_resources)

set(name parlor-${PROJECT_VERSION}-windows)
set(contents ${CMAKE_CURRENT_BINARY_DIR}/Parlor)
parlor_write_licences(${contents}/licences.txt /usr/share/doc/mingw-w64-common/copyright
                      /usr/share/doc/gcc-mingw-w64-base/copyright)
add_custom_target(packages
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:parlor> $<TARGET_FILE:parlor-checkers>
          ${PROJECT_SOURCE_DIR}/README.md ${contents}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${contents}/docs
  COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/${name}.zip --format=zip Parlor
  COMMAND makensis -V2 -WX -DVERSION=${PROJECT_VERSION} -DCONTENTS=${contents} -DICON=${icon}
          -DOUTPUT=${PROJECT_BINARY_DIR}/${name}-setup.exe ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi
  DEPENDS parlor parlor-checkers VERBATIM)

# What `cmake --install` and `cpack` hold: the program with its desktop files (component "program"),
# and the engine as a library (component "engine").
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(release_date 2026-12-25)
configure_file(${app_id}.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
configure_file(parlor.6.in parlor.6.in @ONLY)
add_custom_command(OUTPUT parlor.6
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:parlor> -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake
  DEPENDS parlor manual.cmake ${CMAKE_CURRENT_BINARY_DIR}/parlor.6.in
  COMMENT "Writing the manual page")
add_custom_target(manual ALL DEPENDS parlor.6)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS parlor)
install(FILES ${app_id}.desktop DESTINATION ${share}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME ${app_id}.svg)
install(FILES ${app_id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${app_id}.xml)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/parlor.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${share}/doc/parlor)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/parlor)

# The typeface is inside the engine's assets, so its licence goes wherever they do.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ ${PROJECT_SOURCE_DIR}/assets/fonts/LICENSE.txt font_licence)
file(CONFIGURE OUTPUT copyright CONTENT "@licence@\n\nThe typeface, Inter:\n\n@font_licence@" @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${share}/doc/parlor)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parlor)
set_target_properties(parlor_engine PROPERTIES EXPORT_NAME engine)
set_target_properties(parlor_assets PROPERTIES EXPORT_NAME assets)
write_basic_package_version_file(ParlorConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS parlor_engine parlor_assets EXPORT ParlorTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlor)
install(EXPORT ParlorTargets NAMESPACE Parlor:: DESTINATION ${package_folder})
install(FILES ParlorConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ParlorConfigVersion.cmake
        DESTINATION ${package_folder})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS installed_headers.txt)
file(STRINGS installed_headers.txt headers REGEX "^engine/")
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlor/${folder})
endforeach()
# Each header there has the path of a released one that has moved, and includes its successor.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/compat/engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlor)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${share}/doc/libparlor-dev)

# example.org is reserved for examples. Whoever publishes the packages gives their own address.
set(CPACK_PACKAGE_CONTACT "The Parlor authors <parlor@example.org>" CACHE STRING
    "The maintainer of the Debian packages")
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL program engine)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_PARLOR_RELEASE_DATE ${release_date})
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME parlor)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "ffmpeg, zenity | kdialog")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"Checkers, Sequencium, Corner the Queen and Ludo, against the computer at ten
levels or against friends. Every game is kept and can be reviewed, and
checkers games are read and written as PDN.")

set(CPACK_DEBIAN_ENGINE_PACKAGE_NAME libparlor-dev)
set(CPACK_DEBIAN_ENGINE_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_ENGINE_PACKAGE_DEPENDS "libfmt-dev, libicu-dev, libzstd-dev, pkgconf")
set(CPACK_DEBIAN_ENGINE_DESCRIPTION
"The rules and computer players of Parlor's games, as a static C++ library
with its headers and a CMake package. It needs no display and no SDL.")
include(CPack)
